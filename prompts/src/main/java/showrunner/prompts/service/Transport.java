package showrunner.prompts.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.math.BigDecimal;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;
import showrunner.prompts.BadModelSettingsException;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Provider;

/** Posts JSON to one service. It alone holds the key, follows no redirect, and takes the key out of all that comes back. */
public final class Transport implements AutoCloseable {
    private static final MediaType JSON = MediaType.get("application/json");
    /** What the libraries are given, since they insist on a key. It is never sent. */
    static final String NO_KEY = "held-by-the-transport";

    private static final int MAX_RESPONSE = 32 * 1024 * 1024;
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(15);
    /** A shorter key is a stand-in such as "none", which an answer may well hold as a word. */
    private static final int SHORTEST_REAL_KEY = 16;

    private final ObjectMapper mapper = new ObjectMapper();
    private final ModelSettings settings;
    private final Endpoint endpoint;
    private final OkHttpClient client;
    private volatile boolean closed;

    public Transport(ModelSettings settings) {
        this.settings = settings;
        this.endpoint = Endpoint.of(settings);
        if (settings.key() == null && endpoint.needsKey()) {
            throw new BadModelSettingsException(settings.label() + " needs a key. Set "
                    + settings.provider().keyVariable() + ".");
        }
        this.client = new OkHttpClient.Builder()
                .followRedirects(false)
                .retryOnConnectionFailure(false)
                .connectTimeout(CONNECT_TIMEOUT)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .callTimeout(settings.timeout())
                .build();
    }

    /** @throws ServiceFault for anything but a JSON object that reports success */
    public ObjectNode post(String path, JsonNode body) {
        Request.Builder request = new Request.Builder()
                .url(endpoint.url().newBuilder().addPathSegments(path).build())
                .header("Accept", "application/json")
                .header("User-Agent", "showrunner")
                // Local servers drop an idle connection within seconds, and a request sent into one would be lost.
                .header("Connection", "close")
                .post(new SentOnce(body.toString().getBytes(UTF_8)));
        if (settings.provider() == Provider.ANTHROPIC) {
            request.header("anthropic-version", "2023-06-01");
        }
        if (settings.key() != null) {
            Map.Entry<String, String> header = endpoint.keyHeader(settings.key());
            request.header(header.getKey(), header.getValue());
        }
        if (closed) {
            throw cancelled();
        }
        try (Response response = client.newCall(request.build()).execute()) {
            return read(response);
        } catch (IOException e) {
            throw closed ? cancelled() : fault(e);
        }
    }

    Endpoint endpoint() {
        return endpoint;
    }

    JsonNode parse(String text) {
        try {
            return mapper.readTree(text);
        } catch (JsonProcessingException e) {
            return mapper.getNodeFactory().textNode(text);
        }
    }

    private ObjectNode read(Response response) throws IOException {
        byte[] bytes = Objects.requireNonNull(response.body()).byteStream().readNBytes(MAX_RESPONSE + 1);
        if (bytes.length > MAX_RESPONSE) {
            throw new ServiceFault(ServiceFault.Kind.FINAL, "sent more than 32 MiB", "Check --base-url.");
        }
        // Written anew, so that a key is found even where the service escaped some of its characters.
        String text = parse(new String(bytes, UTF_8)).toString();
        JsonNode body =
                parse(settings.key() != null && settings.key().length() >= SHORTEST_REAL_KEY ? withoutKey(text) : text);
        // Gateways report a failure behind them in a response that itself succeeds.
        if (!response.isSuccessful() || body.hasNonNull("error")) {
            int status = response.isSuccessful() ? body.at("/error/code").asInt(502) : response.code();
            throw Refusals.of(
                    status,
                    response.headers(),
                    parse(withoutKey(text)),
                    settings.provider().keyVariable());
        }
        if (body instanceof ObjectNode object) {
            return object;
        }
        throw ServiceFault.notTheApi();
    }

    private String withoutKey(String text) {
        String key = settings.key();
        if (key == null) {
            return text;
        }
        return key.length() >= SHORTEST_REAL_KEY
                ? text.replace(key, "[key]")
                : text.replaceAll("(?<!\\w)" + Pattern.quote(key) + "(?!\\w)", "[key]");
    }

    private ServiceFault fault(IOException e) {
        String cause = withoutKey(Objects.toString(e.getMessage(), e.getClass().getSimpleName()))
                .replaceAll("[\\s\\p{Cc}]+", " ");
        if (e instanceof InterruptedIOException && !(e instanceof SocketTimeoutException)) {
            String seconds = BigDecimal.valueOf(settings.timeout().toMillis(), 3)
                    .stripTrailingZeros()
                    .toPlainString();
            return new ServiceFault(
                    ServiceFault.Kind.TIMED_OUT,
                    "did not answer within " + seconds + " s",
                    "If the model is slow, raise --model-timeout.");
        }
        return new ServiceFault(
                ServiceFault.Kind.UNREACHABLE,
                "could not be reached (" + cause + ")",
                "Check --base-url, and that the service is running.");
    }

    private static ServiceFault cancelled() {
        return new ServiceFault(ServiceFault.Kind.FINAL, "was closed before it answered", "");
    }

    /** Also ends the requests that are under way. */
    @Override
    public void close() {
        closed = true;
        client.dispatcher().cancelAll();
        client.connectionPool().evictAll();
    }

    /** OkHttp repeats a request by itself after some 408 and 503 responses, unless its body can be sent only once. */
    private static final class SentOnce extends RequestBody {
        private final byte[] bytes;

        SentOnce(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public MediaType contentType() {
            return JSON;
        }

        @Override
        public long contentLength() {
            return bytes.length;
        }

        @Override
        public boolean isOneShot() {
            return true;
        }

        @Override
        public void writeTo(BufferedSink sink) throws IOException {
            sink.write(bytes);
        }
    }
}
