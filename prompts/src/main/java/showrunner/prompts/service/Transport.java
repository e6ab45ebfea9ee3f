package showrunner.prompts.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.openai.azure.AzureUrlPathMode;
import com.openai.client.OpenAIClient;
import com.openai.client.OpenAIClientImpl;
import com.openai.core.ClientOptions;
import com.openai.core.LogLevel;
import com.openai.core.Timeout;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.BadModelSettingsException;
import showrunner.prompts.ModelSettings;

/** The HTTP client that the libraries share for one service, and what their exceptions mean to the user. */
public final class Transport implements AutoCloseable {
    static final MediaType JSON = MediaType.get("application/json");
    /** What the libraries are given, since they insist on a key. It is never sent. */
    static final String NO_KEY = "held-by-the-interceptor";

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(15);

    private final Duration timeout;
    private final KeyInterceptor keys;
    private final OkHttpClient client;
    private volatile boolean closed;

    public Transport(ModelSettings settings) {
        this.timeout = settings.timeout();
        this.keys = new KeyInterceptor(Endpoint.of(settings), settings.key());
        if (settings.key() == null && keys.endpoint().needsKey()) {
            throw new BadModelSettingsException(settings.label() + " needs a key. Set "
                    + settings.provider().keyVariable() + ".");
        }
        this.client = new OkHttpClient.Builder()
                .addInterceptor(keys)
                .addNetworkInterceptor(chain -> withoutOwnRetry(chain.proceed(chain.request())))
                .followRedirects(false)
                .retryOnConnectionFailure(false)
                .connectTimeout(CONNECT_TIMEOUT)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .callTimeout(timeout)
                .build();
    }

    /** OkHttp would repeat the request by itself, beside the one layer of retries. */
    private static Response withoutOwnRetry(Response response) {
        return response.code() == 503 && "0".equals(response.header("Retry-After"))
                ? response.newBuilder().removeHeader("Retry-After").build()
                : response;
    }

    /** The official SDK. It reads nothing from the environment. */
    public OpenAIClient openAi() {
        return new OpenAIClientImpl(ClientOptions.builder()
                .httpClient(new com.openai.client.okhttp.OkHttpClient(client))
                .baseUrl(endpoint().base())
                .azureUrlPathMode(AzureUrlPathMode.UNIFIED)
                .apiKey(NO_KEY)
                .timeout(Timeout.builder()
                        .connect(CONNECT_TIMEOUT)
                        .request(timeout)
                        .build())
                .maxRetries(0)
                .logLevel(LogLevel.OFF)
                .build());
    }

    /** @param body null for a GET */
    JsonNode exchange(HttpUrl url, @Nullable JsonNode body) {
        Request.Builder request = new Request.Builder().url(url);
        if (body != null) {
            request.post(RequestBody.create(body.toString().getBytes(UTF_8), JSON));
        }
        try (Response response = client.newCall(request.build()).execute()) {
            return KeyInterceptor.parse(Objects.requireNonNull(response.body()).string());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** @throws ServiceFault in place of whatever the library throws */
    public <T> T call(Supplier<T> request) {
        if (closed) {
            throw cancelled();
        }
        try {
            return request.get();
        } catch (RuntimeException e) {
            throw closed ? cancelled() : faultIn(e);
        }
    }

    Endpoint endpoint() {
        return keys.endpoint();
    }

    private ServiceFault faultIn(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ServiceFault fault) {
                return fault;
            }
            if (cause instanceof IOException broken && !(cause instanceof JacksonException)) {
                return fault(broken);
            }
        }
        return ServiceFault.notTheApi();
    }

    private ServiceFault fault(IOException e) {
        if (e instanceof InterruptedIOException && !(e instanceof SocketTimeoutException)) {
            String seconds = BigDecimal.valueOf(timeout.toMillis(), 3)
                    .stripTrailingZeros()
                    .toPlainString();
            return new ServiceFault(
                    ServiceFault.Kind.TIMED_OUT,
                    "did not answer within " + seconds + " s",
                    "If the model is slow, raise --model-timeout.");
        }
        String cause = keys.withoutKey(
                        Objects.toString(e.getMessage(), e.getClass().getSimpleName()))
                .replaceAll("[\\s\\p{Cc}]+", " ");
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
}
