package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.anthropic.AnthropicChatResponseMetadata;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;

/** Anthropic's own Messages API, since its OpenAI-compatible one ignores schemas and does not cache. */
public final class AnthropicChat implements Chat {
    /** The API insists on a limit. Thinking counts against it, and newer models think unasked. */
    private static final int DEFAULT_OUTPUT_LIMIT = 32_000;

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

    @Override
    public ServiceReply send(ServiceRequest request) {
        ChatRequest whole = ChatRequest.builder()
                .messages(messages(request))
                .responseFormat(ResponseFormat.builder()
                        .type(ResponseFormatType.JSON)
                        .jsonSchema(JsonSchema.builder()
                                .name(request.schemaName())
                                .rootElement(JsonRawSchema.from(request.schema().toString()))
                                .build())
                        .build())
                .build();
        ChatResponse response = transport.call(() -> model.chat(whole));
        JsonNode raw = KeyInterceptor.parse(((AnthropicChatResponseMetadata) response.metadata())
                .rawHttpResponse()
                .body());
        ServiceReply.Ending ending = switch (raw.path("stop_reason").asText()) {
            case "refusal" -> ServiceReply.Ending.REFUSED;
            case "max_tokens", "model_context_window_exceeded" -> ServiceReply.Ending.CUT_OFF;
            default -> ServiceReply.Ending.COMPLETE;
        };
        return new ServiceReply(
                Objects.toString(response.aiMessage().text(), ""), ending, tokens(raw.path("usage")), false);
    }

    /** The API joins a user's messages in a row into one turn. */
    private static List<ChatMessage> messages(ServiceRequest request) {
        Question<?> question = request.question();
        List<ChatMessage> messages = new ArrayList<>();
        if (!question.system().isBlank()) {
            messages.add(SystemMessage.from(question.system()));
        }
        List<String> stable = request.stableTexts();
        for (int i = 0; i < stable.size(); i++) {
            // Four cache points are allowed, and the system message has one.
            boolean cachePoint = i == 0 || i >= stable.size() - 2;
            messages.add(UserMessage.from(stable.get(i)).toBuilder()
                    .attributes(cachePoint ? Map.of("cache_control", "ephemeral") : Map.of())
                    .build());
        }
        List<Content> present = new ArrayList<>();
        addText(present, question.text());
        for (Picture picture : question.pictures()) {
            addText(present, picture.caption());
            present.add(ImageContent.from(Base64.getEncoder().encodeToString(picture.bytes()), picture.mimeType()));
        }
        if (!present.isEmpty()) {
            messages.add(UserMessage.from(present));
        }
        if (request.correction() != null) {
            messages.add(AiMessage.from(request.correction().answer()));
            messages.add(UserMessage.from(request.correction().advice()));
        }
        return messages;
    }

    private static void addText(List<Content> contents, String text) {
        if (!text.isBlank()) {
            contents.add(TextContent.from(text));
        }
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
}
