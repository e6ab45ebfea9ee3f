package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicChatResponseMetadata;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.ModelSettings;

/** Anthropic's own Messages API, since its OpenAI-compatible one ignores schemas and does not cache. */
public final class AnthropicChat implements Chat {
    /** The API insists on a limit. */
    private static final int DEFAULT_OUTPUT_LIMIT = 8192;

    private final Transport transport;
    private final ChatModel model;

    public AnthropicChat(ModelSettings settings, Transport transport) {
        this.transport = transport;
        this.model = AnthropicChatModel.builder()
                .httpClientBuilder(new AnthropicWire(transport, settings.reasoningEffort()))
                .baseUrl(transport.endpoint().base())
                .apiKey(Transport.NO_KEY)
                .modelName(settings.name())
                .temperature(settings.temperature())
                .maxTokens(Objects.requireNonNullElse(settings.maxOutputTokens(), DEFAULT_OUTPUT_LIMIT))
                .cacheSystemMessages(true)
                .maxRetries(0)
                .build();
    }

    /** A stable text at whose end the service is to cache the prompt. Only Anthropic reads the mark. */
    public static UserMessage cachePoint(String text) {
        return UserMessage.from(text).toBuilder()
                .attributes(Map.of("cache_control", "ephemeral"))
                .build();
    }

    @Override
    public ServiceReply send(List<ChatMessage> messages, ResponseFormat format) {
        ChatResponse response;
        try {
            response = model.chat(ChatRequest.builder()
                    .messages(messages)
                    .responseFormat(format)
                    .build());
        } catch (RuntimeException e) {
            throw faultIn(e);
        }
        JsonNode raw = transport.parse(((AnthropicChatResponseMetadata) response.metadata())
                .rawHttpResponse()
                .body());
        ServiceReply.Ending ending = switch (raw.path("stop_reason").asText()) {
            case "refusal" -> ServiceReply.Ending.REFUSED;
            case "max_tokens", "model_context_window_exceeded" -> ServiceReply.Ending.CUT_OFF;
            default -> ServiceReply.Ending.COMPLETE;
        };
        return new ServiceReply(Objects.toString(response.aiMessage().text(), ""), ending, tokens(raw.path("usage")));
    }

    /** Unlike OpenAI's, this API's count of input leaves out what went through the cache. */
    private static ServiceReply.@Nullable Count tokens(JsonNode usage) {
        long reads = count(usage, "cache_read_input_tokens");
        long writes = count(usage, "cache_creation_input_tokens");
        long input = count(usage, "input_tokens") + reads + writes;
        return input == 0 ? null : new ServiceReply.Count(input, count(usage, "output_tokens"), reads, writes);
    }

    private static long count(JsonNode usage, String name) {
        return Math.max(0, usage.path(name).asInt());
    }

    /** LangChain4j wraps what the transport throws; anything else is a response that it could not read. */
    private static ServiceFault faultIn(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ServiceFault fault) {
                return fault;
            }
        }
        return ServiceFault.notTheApi();
    }
}
