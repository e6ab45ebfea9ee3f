package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.openai.client.OpenAIClient;
import com.openai.core.JsonField;
import com.openai.core.JsonValue;
import com.openai.models.ReasoningEffort;
import com.openai.models.ResponseFormatJsonSchema;
import com.openai.models.chat.completions.ChatCompletion;
import com.openai.models.chat.completions.ChatCompletionContentPart;
import com.openai.models.chat.completions.ChatCompletionContentPartImage;
import com.openai.models.chat.completions.ChatCompletionContentPartImage.ImageUrl;
import com.openai.models.chat.completions.ChatCompletionContentPartText;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import com.openai.models.chat.completions.ChatCompletionMessage;
import com.openai.models.completions.CompletionUsage;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;

/**
 * Chat Completions, through the official SDK. LangChain4j's bridge to it is not used: it drops an image's detail level,
 * a refusal and the tokens written to the cache.
 */
public final class OpenAiChat implements Chat {
    private final ModelSettings settings;
    private final Transport transport;
    private final OpenAIClient client;

    public OpenAiChat(ModelSettings settings, Transport transport) {
        this.settings = settings;
        this.transport = transport;
        this.client = transport.openAi();
    }

    @Override
    public ServiceReply send(ServiceRequest request) {
        ChatCompletionCreateParams.Builder params = tuned().responseFormat(ResponseFormatJsonSchema.builder()
                .jsonSchema(ResponseFormatJsonSchema.JsonSchema.builder()
                        .name(request.schemaName())
                        .strict(true)
                        .schema(JsonValue.fromJsonNode(request.schema())
                                .convert(ResponseFormatJsonSchema.JsonSchema.Schema.class))
                        .build())
                .build());
        addMessages(request, params);
        ChatCompletionCreateParams whole = params.build();
        try {
            return transport.call(() -> reply(client.chat().completions().create(whole)));
        } catch (ServiceFault fault) {
            if (fault.kind() == ServiceFault.Kind.FILTERED) {
                return new ServiceReply("", ServiceReply.Ending.REFUSED, new ServiceReply.Count(0, 0, 0, 0), false);
            }
            throw fault;
        }
    }

    @SuppressWarnings("deprecation") // Servers other than OpenAI's read only max_tokens.
    private ChatCompletionCreateParams.Builder tuned() {
        ChatCompletionCreateParams.Builder params =
                ChatCompletionCreateParams.builder().model(settings.name());
        Optional.ofNullable(settings.temperature()).ifPresent(params::temperature);
        Optional.ofNullable(settings.reasoningEffort()).map(ReasoningEffort::of).ifPresent(params::reasoningEffort);
        Optional.ofNullable(settings.maxOutputTokens())
                .map(Long::valueOf)
                .ifPresent(
                        transport.endpoint().takesMaxCompletionTokens(settings.name())
                                ? params::maxCompletionTokens
                                : params::maxTokens);
        return params;
    }

    /** Roles alternate, as the chat templates of Gemma and Mistral demand, unless the model is one of OpenAI's own. */
    private void addMessages(ServiceRequest request, ChatCompletionCreateParams.Builder params) {
        Question<?> question = request.question();
        if (!question.system().isBlank()) {
            params.addSystemMessage(question.system());
        }
        List<String> texts = new ArrayList<>();
        request.stableTexts()
                .forEach(transport.endpoint().cachesByMessage(settings.name()) ? params::addUserMessage : texts::add);
        texts.add(question.text());
        String text = String.join("\n\n", texts);
        if (question.pictures().isEmpty()) {
            params.addUserMessage(text);
        } else {
            List<ChatCompletionContentPart> parts = new ArrayList<>();
            addText(parts, text);
            for (Picture picture : question.pictures()) {
                addText(parts, picture.caption());
                parts.add(image(picture));
            }
            params.addUserMessageOfArrayOfContentParts(parts);
        }
        if (request.correction() != null) {
            params.addAssistantMessage(request.correction().answer())
                    .addUserMessage(request.correction().advice());
        }
    }

    private static void addText(List<ChatCompletionContentPart> parts, String text) {
        if (!text.isBlank()) {
            parts.add(ChatCompletionContentPart.ofText(
                    ChatCompletionContentPartText.builder().text(text).build()));
        }
    }

    private static ChatCompletionContentPart image(Picture picture) {
        String data = Base64.getEncoder().encodeToString(picture.bytes());
        return ChatCompletionContentPart.ofImageUrl(ChatCompletionContentPartImage.builder()
                .imageUrl(ImageUrl.builder()
                        .url("data:" + picture.mimeType() + ";base64," + data)
                        .detail(ImageUrl.Detail.HIGH)
                        .build())
                .build());
    }

    /** Compatible servers leave out much that the SDK's plain getters insist on, so its lenient ones are used. */
    @SuppressWarnings("deprecation") // Ollama names itself in the fingerprint.
    private static ServiceReply reply(ChatCompletion completion) {
        Optional<ChatCompletion.Choice> choice = completion.choices().stream().findFirst();
        Optional<ChatCompletionMessage> message =
                choice.flatMap(first -> first._message().asKnown());
        String refusal = message.flatMap(ChatCompletionMessage::refusal).orElse("");
        String finish = choice.flatMap(first -> first._finishReason().asKnown())
                .map(reason -> reason.toString().toLowerCase(Locale.ROOT))
                .orElse("stop");
        // Gemini adds its reason: "content_filter: PROHIBITED_CONTENT".
        ServiceReply.Ending ending = !refusal.isEmpty() || finish.startsWith("content_filter")
                ? ServiceReply.Ending.REFUSED
                : finish.endsWith("length") ? ServiceReply.Ending.CUT_OFF : ServiceReply.Ending.COMPLETE;
        return new ServiceReply(
                refusal.isEmpty() ? message.map(OpenAiChat::text).orElse("") : refusal,
                ending,
                completion._usage().asKnown().map(OpenAiChat::tokens).orElse(null),
                completion._systemFingerprint().asKnown().equals(Optional.of("fp_ollama")));
    }

    /** Mistral sends a list of parts, with its thinking among them. */
    private static String text(ChatCompletionMessage message) {
        JsonField<String> content = message._content();
        return content.asKnown()
                .orElseGet(() -> String.join(
                        "",
                        content.asArray().orElse(List.of()).stream()
                                .map(part -> part.convert(JsonNode.class)
                                        .path("text")
                                        .asText(""))
                                .toList()));
    }

    private static ServiceReply.@Nullable Count tokens(CompletionUsage usage) {
        long input = count(usage._promptTokens());
        // Gemini counts its thinking in the total alone.
        long output = Math.max(count(usage._completionTokens()), count(usage._totalTokens()) - input);
        Optional<CompletionUsage.PromptTokensDetails> details =
                usage._promptTokensDetails().asKnown();
        long reads = Math.min(
                input, details.map(cache -> count(cache._cachedTokens())).orElse(0L));
        long writes = Math.min(
                input - reads,
                details.map(cache -> count(cache._cacheWriteTokens())).orElse(0L));
        return input == 0 ? null : new ServiceReply.Count(input, output, reads, writes);
    }

    private static long count(JsonField<Long> tokens) {
        return Math.max(0, Math.min(tokens.asKnown().orElse(0L), Integer.MAX_VALUE));
    }
}
