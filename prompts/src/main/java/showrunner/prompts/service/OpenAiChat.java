package showrunner.prompts.service;

import com.openai.azure.AzureUrlPathMode;
import com.openai.client.OpenAIClient;
import com.openai.client.OpenAIClientImpl;
import com.openai.core.ClientOptions;
import com.openai.core.LogLevel;
import com.openai.errors.OpenAIException;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openaiofficial.OpenAiOfficialChatModel;
import dev.langchain4j.model.openaiofficial.OpenAiOfficialChatRequestParameters;
import dev.langchain4j.model.openaiofficial.OpenAiOfficialTokenUsage;
import dev.langchain4j.model.output.FinishReason;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.prompts.ModelSettings;

/** Chat Completions, through LangChain4j over the official SDK. */
public final class OpenAiChat implements Chat {
    private final ChatModel model;

    public OpenAiChat(ModelSettings settings, Transport transport) {
        OpenAIClient client = new OpenAIClientImpl(ClientOptions.builder()
                .httpClient(new OpenAiWire(transport))
                .baseUrl(transport.endpoint().base())
                .azureUrlPathMode(AzureUrlPathMode.UNIFIED)
                .apiKey(Transport.NO_KEY)
                .maxRetries(0)
                .logLevel(LogLevel.OFF)
                .build());
        boolean newLimit = transport.endpoint().takesMaxCompletionTokens(settings.name());
        this.model = new Bridge(
                client,
                OpenAiOfficialChatRequestParameters.builder()
                        .modelName(settings.name())
                        .temperature(settings.temperature())
                        .maxOutputTokens(newLimit ? null : settings.maxOutputTokens())
                        .maxCompletionTokens(newLimit ? settings.maxOutputTokens() : null)
                        .reasoningEffort(settings.reasoningEffort())
                        .build());
    }

    @Override
    public ServiceReply send(List<ChatMessage> messages, ResponseFormat format) {
        try {
            ChatResponse response = model.chat(ChatRequest.builder()
                    .messages(messages)
                    .responseFormat(format)
                    .build());
            return new ServiceReply(
                    Objects.toString(response.aiMessage().text(), ""),
                    ending(response.finishReason()),
                    tokens(response));
        } catch (ServiceFault fault) {
            if (fault.kind() == ServiceFault.Kind.FILTERED) {
                return new ServiceReply("", ServiceReply.Ending.REFUSED, new ServiceReply.Count(0, 0, 0, 0));
            }
            throw fault;
        } catch (OpenAIException e) {
            throw ServiceFault.notTheApi();
        }
    }

    private static ServiceReply.Ending ending(@Nullable FinishReason reason) {
        if (reason == FinishReason.CONTENT_FILTER) {
            return ServiceReply.Ending.REFUSED;
        }
        return reason == FinishReason.LENGTH ? ServiceReply.Ending.CUT_OFF : ServiceReply.Ending.COMPLETE;
    }

    private static ServiceReply.@Nullable Count tokens(ChatResponse response) {
        if (!(response.tokenUsage() instanceof OpenAiOfficialTokenUsage usage)) {
            return null;
        }
        return new ServiceReply.Count(
                usage.inputTokenCount(),
                usage.outputTokenCount(),
                usage.inputTokensDetails().cachedTokens(),
                0);
    }

    /** Left to itself, LangChain4j looks for keys in the environment; given a client, it leaves these fields unset. */
    private static final class Bridge extends OpenAiOfficialChatModel {
        Bridge(OpenAIClient client, OpenAiOfficialChatRequestParameters parameters) {
            super(builder().openAIClient(client).modelName(parameters.modelName()));
            defaultRequestParameters = parameters;
            modelProvider = ModelProvider.OPEN_AI;
            strictJsonSchema = true;
            strictTools = false;
            listeners = List.of();
            supportedCapabilities = Set.of();
        }
    }
}
