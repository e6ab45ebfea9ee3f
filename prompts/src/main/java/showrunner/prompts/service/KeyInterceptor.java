package showrunner.prompts.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import okhttp3.Headers;
import okhttp3.Interceptor;
import okhttp3.Response;
import okhttp3.ResponseBody;
import org.jspecify.annotations.Nullable;

/** Alone holds the key: puts it on each request, and takes it out of each response and refusal. */
record KeyInterceptor(Endpoint endpoint, @Nullable String key) implements Interceptor {
    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final int MAX_RESPONSE = 32 * 1024 * 1024;
    /** A shorter key is a stand-in such as "none", which an answer may well hold as a word. */
    private static final int SHORTEST_REAL_KEY = 16;

    /** @throws ServiceFault for anything but a JSON object that reports success */
    @Override
    public Response intercept(Chain chain) throws IOException {
        // The libraries' own headers, which describe this machine, are not sent.
        Headers headers = endpoint.headers(key)
                .add("Accept", "application/json")
                .add("User-Agent", "showrunner")
                // Local servers drop an idle connection within seconds, and a request sent into one would be lost.
                .add("Connection", "close")
                .build();
        try (Response response = chain.proceed(chain.request()
                .newBuilder()
                .url(chain.request()
                        .url()
                        .newBuilder()
                        .encodedQuery(endpoint.url().encodedQuery())
                        .build())
                .headers(headers)
                .build())) {
            return response.newBuilder()
                    .body(ResponseBody.create(read(response).toString(), Transport.JSON))
                    .build();
        }
    }

    private JsonNode read(Response response) throws IOException {
        byte[] bytes = Objects.requireNonNull(response.body()).byteStream().readNBytes(MAX_RESPONSE + 1);
        if (bytes.length > MAX_RESPONSE) {
            throw new ServiceFault(ServiceFault.Kind.FINAL, "sent more than 32 MiB", "Check --base-url.");
        }
        // Written anew, so that a key is found even where the service escaped some of its characters.
        String text = parse(new String(bytes, UTF_8)).toString();
        JsonNode body = parse(key != null && key.length() >= SHORTEST_REAL_KEY ? withoutKey(text) : text);
        // Gateways report a failure behind them in a response that itself succeeds.
        if (!response.isSuccessful() || body.hasNonNull("error")) {
            int status = response.isSuccessful() ? body.at("/error/code").asInt(502) : response.code();
            throw Refusals.of(
                    status,
                    response.headers(),
                    parse(withoutKey(text)),
                    endpoint.provider().keyVariable());
        }
        if (!body.isObject()) {
            throw ServiceFault.notTheApi();
        }
        return body;
    }

    /** A text node when the text is no JSON. */
    static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            return MAPPER.getNodeFactory().textNode(text);
        }
    }

    String withoutKey(String text) {
        if (key == null) {
            return text;
        }
        return key.length() >= SHORTEST_REAL_KEY
                ? text.replace(key, "[key]")
                : text.replaceAll("(?<!\\w)" + Pattern.quote(key) + "(?!\\w)", "[key]");
    }

    @Override
    public String toString() {
        return "KeyInterceptor";
    }
}
