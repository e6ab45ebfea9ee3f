package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.time.Duration;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Gives LangChain4j's Anthropic model the shared HTTP client, and adds the effort, which that model cannot send.
 * LangChain4j's own client drops the headers of a refusal, and with them how long to wait.
 */
record AnthropicWire(Transport transport, @Nullable String effort) implements HttpClient, HttpClientBuilder {
    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        JsonNode body = KeyInterceptor.parse(request.body());
        if (effort != null) {
            body.withObjectProperty("output_config").put("effort", effort);
        }
        JsonNode response = transport.exchange(HttpUrl.get(request.url()), body);
        if (!response.path("content").isArray()) {
            throw ServiceFault.notTheApi();
        }
        return SuccessfulHttpResponse.builder()
                .statusCode(200)
                .body(response.toString())
                .build();
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("Answers are not streamed");
    }

    @Override
    public HttpClient build() {
        return this;
    }

    @Override
    public Duration connectTimeout() {
        return Duration.ZERO;
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration timeout) {
        return this;
    }

    @Override
    public Duration readTimeout() {
        return Duration.ZERO;
    }

    @Override
    public HttpClientBuilder readTimeout(Duration timeout) {
        return this;
    }
}
