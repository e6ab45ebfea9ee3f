package showrunner.trackers.api;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;
import org.jspecify.annotations.Nullable;

/** Makes one request, and follows its redirects for as long as they stay on the tracker's host. */
final class Wire {
    private static final int MAX_RESPONSE = 64 * 1024 * 1024;
    private static final int MAX_REDIRECTS = 5;

    private final ObjectMapper mapper = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private final Address address;
    private final AccessToken token;
    private final OkHttpClient client;

    Wire(Address address, AccessToken token, Duration timeout) {
        this.address = address;
        this.token = token;
        this.client = new OkHttpClient.Builder()
                .followRedirects(false)
                .protocols(List.of(Protocol.HTTP_1_1))
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .callTimeout(timeout)
                .build();
    }

    /** @param body null for a GET */
    TrackerResponse exchange(HttpUrl url, @Nullable RequestBody body) throws IOException {
        TrackerResponse reply = once(url, body);
        for (int redirects = 0; reply.status() / 100 == 3; redirects++) {
            HttpUrl target =
                    reply.url().resolve(Objects.toString(reply.headers().get("Location"), ""));
            if (target != null && !sameOrigin(target, url)) {
                throw new RequestFailure(
                        address.name() + " redirects to " + target.scheme() + "://" + target.host() + ":"
                                + target.port()
                                + ", which is not followed. If the tracker has moved there, name that address.",
                        reply.status(),
                        false);
            }
            // Only 307 and 308 promise that a POST has had no effect yet.
            if (target == null || redirects == MAX_REDIRECTS || (body != null && reply.status() < 307)) {
                throw new RequestFailure(
                        address.name() + " redirects without answering. Check its address.",
                        reply.status(),
                        body != null);
            }
            reply = once(target, body);
        }
        return reply;
    }

    private static boolean sameOrigin(HttpUrl a, HttpUrl b) {
        return a.scheme().equals(b.scheme()) && a.host().equals(b.host()) && a.port() == b.port();
    }

    private TrackerResponse once(HttpUrl url, @Nullable RequestBody body) throws IOException {
        Request.Builder request = token.request(url)
                .header("Accept", "application/json")
                .header("User-Agent", "showrunner")
                // A connection that the server has dropped meanwhile would leave the fate of a POST unknown.
                .header("Connection", "close");
        if (address.service() == Service.GITHUB) {
            request.header("Accept", "application/vnd.github+json").header("X-GitHub-Api-Version", "2022-11-28");
        } else if (address.service() == Service.JIRA) {
            request.header("X-Atlassian-Token", "no-check");
        }
        if (body != null) {
            request.post(new SentOnce(body));
        }
        try (Response response = client.newCall(request.build()).execute()) {
            byte[] bytes = Objects.requireNonNull(response.body()).byteStream().readNBytes(MAX_RESPONSE + 1);
            if (bytes.length > MAX_RESPONSE) {
                throw new RequestFailure(
                        address.name() + " sent a page of more than 64 MiB, which is the limit.",
                        response.code(),
                        true);
            }
            return new TrackerResponse(url, response.code(), response.headers(), json(bytes));
        }
    }

    private JsonNode json(byte[] bytes) {
        try {
            return mapper.readTree(bytes);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    /** OkHttp repeats a request by itself after some failures, unless its body can be sent only once. */
    private static final class SentOnce extends RequestBody {
        private final RequestBody body;

        SentOnce(RequestBody body) {
            this.body = body;
        }

        @Override
        public @Nullable MediaType contentType() {
            return body.contentType();
        }

        @Override
        public long contentLength() throws IOException {
            return body.contentLength();
        }

        @Override
        public boolean isOneShot() {
            return true;
        }

        @Override
        public void writeTo(BufferedSink sink) throws IOException {
            body.writeTo(sink);
        }
    }
}
