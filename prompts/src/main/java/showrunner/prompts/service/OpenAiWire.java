package showrunner.prompts.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.openai.core.RequestOptions;
import com.openai.core.http.Headers;
import com.openai.core.http.HttpClient;
import com.openai.core.http.HttpRequest;
import com.openai.core.http.HttpResponse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/**
 * Carries the SDK's requests over the transport, and mends what would be lost on the way: LangChain4j drops an image's
 * detail level and a refusal, and the SDK insists on fields that compatible servers leave out.
 */
final class OpenAiWire implements HttpClient {
    private final Transport transport;

    OpenAiWire(Transport transport) {
        this.transport = transport;
    }

    @Override
    public HttpResponse execute(HttpRequest request, RequestOptions options) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Objects.requireNonNull(request.body()).writeTo(bytes);
        JsonNode body = transport.parse(bytes.toString(UTF_8));
        body.path("messages").findValues("image_url").forEach(image -> ((ObjectNode) image).put("detail", "high"));
        return new Completion(regular(transport.post("chat/completions", body)).toString());
    }

    @Override
    public CompletableFuture<HttpResponse> executeAsync(HttpRequest request, RequestOptions options) {
        return CompletableFuture.supplyAsync(() -> execute(request, options));
    }

    /** The transport belongs to whoever opened it. */
    @Override
    public void close() {}

    private static ObjectNode regular(ObjectNode given) {
        if (!given.path("choices").isArray()) {
            throw ServiceFault.notTheApi();
        }
        JsonNode choice = given.at("/choices/0");
        JsonNode content = choice.at("/message/content");
        String text = content.isArray() ? String.join("", content.findValuesAsText("text")) : content.asText("");
        String refusal = choice.at("/message/refusal").asText("");
        String finish = choice.path("finish_reason").asText("stop").toLowerCase(Locale.ROOT);

        ObjectNode completion =
                given.objectNode().put("id", "").put("model", "").put("created", 0);
        completion
                .putArray("choices")
                .addObject()
                .put(
                        "finish_reason",
                        refusal.isEmpty() && !finish.startsWith("content_filter") ? finish : "content_filter")
                .putObject("message")
                .put("content", refusal.isEmpty() ? text : refusal);
        long input = count(given, "/usage/prompt_tokens");
        if (input > 0) {
            // Gemini counts its thinking in the total alone.
            long output =
                    Math.max(count(given, "/usage/completion_tokens"), count(given, "/usage/total_tokens") - input);
            completion
                    .putObject("usage")
                    .put("prompt_tokens", input)
                    .put("completion_tokens", output)
                    .put("total_tokens", input + output)
                    .putObject("prompt_tokens_details")
                    .put("cached_tokens", Math.min(input, count(given, "/usage/prompt_tokens_details/cached_tokens")));
        }
        return completion;
    }

    private static long count(JsonNode response, String pointer) {
        return Math.max(0, Math.min(response.at(pointer).asLong(), Integer.MAX_VALUE / 2));
    }

    private record Completion(String json) implements HttpResponse {
        @Override
        public int statusCode() {
            return 200;
        }

        @Override
        public Headers headers() {
            return Headers.builder().put("Content-Type", "application/json").build();
        }

        @Override
        public InputStream body() {
            return new ByteArrayInputStream(json.getBytes(UTF_8));
        }

        @Override
        public void close() {}
    }
}
