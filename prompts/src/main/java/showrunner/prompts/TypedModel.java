package showrunner.prompts;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import showrunner.prompts.schema.AnswerForm;
import showrunner.prompts.service.AnthropicChat;
import showrunner.prompts.service.Chat;
import showrunner.prompts.service.Excerpt;
import showrunner.prompts.service.OpenAiChat;
import showrunner.prompts.service.ServiceReply;
import showrunner.prompts.service.Transport;

/** Asks for a record under a strict schema, and asks again, saying why, while the answer cannot be used. */
final class TypedModel implements Model {
    private static final int ATTEMPTS = 3;
    /** What a call sets aside for its answer, until the service says what it took. */
    private static final int EXPECTED_OUTPUT = 300;

    private static final int LONGEST_REFUSAL = 200;

    private final Template askAgain = Template.load(TypedModel.class, "ask-again.md");
    private final ModelSettings settings;
    private final Transport transport;
    private final Chat chat;
    private final Meter meter;

    TypedModel(ModelSettings settings, Meter meter) {
        this.settings = settings;
        this.meter = meter;
        this.transport = new Transport(settings);
        this.chat = settings.provider() == Provider.ANTHROPIC
                ? new AnthropicChat(settings, transport)
                : new OpenAiChat(settings, transport);
    }

    @Override
    public <T> Answer<T> ask(Question<T> question) {
        AnswerForm<T> form = new AnswerForm<>(question.type());
        List<ChatMessage> first = Messages.of(question);
        long firstInput = Tokens.of(question, form.schema(), settings.provider());
        List<ChatMessage> messages = first;
        long input = firstInput;
        Usage spent = Usage.NONE;
        String fault = "";
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Answer<ServiceReply> sent = send(messages, form, question.pictures().size(), input, spent);
            ServiceReply reply = sent.value();
            spent = spent.plus(sent.usage());
            requireWholePrompt(question, reply, spent);
            try {
                T value = form.read(complete(reply));
                Optional<String> objection = question.objection().apply(value);
                if (objection.isEmpty()) {
                    return new Answer<>(value, spent);
                }
                fault = objection.get();
            } catch (AnswerForm.Malformed e) {
                fault = String.valueOf(e.getMessage());
            }
            String correction = askAgain.fill(Map.of("fault", fault, "schema", form.schema()));
            messages = Messages.again(first, reply.text(), correction);
            input = firstInput + EXPECTED_OUTPUT + Tokens.of(correction);
        }
        throw new UnusableAnswerException(
                settings.label() + " gave the " + question.agent() + " no usable answer in " + ATTEMPTS + " tries. "
                        + fault.replaceAll("[\\s\\p{Cc}]+", " "),
                spent);
    }

    private Answer<ServiceReply> send(
            List<ChatMessage> messages, AnswerForm<?> form, int images, long input, Usage spent) {
        ResponseFormat format = ResponseFormat.builder()
                .type(ResponseFormatType.JSON)
                .jsonSchema(JsonSchema.builder()
                        .name(form.name())
                        .rootElement(JsonRawSchema.from(form.schema()))
                        .build())
                .build();
        try {
            // A service that reports no usage is billed the estimate, or the budget would never end.
            return meter.call(
                    images,
                    new ServiceReply.Count(input, EXPECTED_OUTPUT, 0, 0),
                    () -> chat.send(messages, format),
                    reply -> Objects.requireNonNullElse(
                            reply.tokens(), new ServiceReply.Count(input, Tokens.of(reply.text()), 0, 0)));
        } catch (BudgetExceededException e) {
            throw new BudgetExceededException(String.valueOf(e.getMessage()), spent);
        } catch (ModelServiceException e) {
            throw new ModelServiceException(String.valueOf(e.getMessage()), spent);
        }
    }

    private static String complete(ServiceReply reply) throws AnswerForm.Malformed {
        String said = Excerpt.of(reply.text(), LONGEST_REFUSAL).strip();
        return switch (reply.ending()) {
            case COMPLETE -> reply.text();
            case CUT_OFF -> throw new AnswerForm.Malformed("The answer was cut off at the limit on output tokens.");
            case REFUSED ->
                throw new AnswerForm.Malformed(
                        "The answer was refused or filtered" + (said.isEmpty() ? "." : ": " + said));
        };
    }

    /** Ollama drops what does not fit its context without a word. The sign is a count that is just the context's size. */
    private void requireWholePrompt(Question<?> question, ServiceReply reply, Usage spent) {
        long read = reply.tokens() == null ? 0 : reply.tokens().input();
        boolean contextSize = read >= 2047 && (Long.bitCount(read) == 1 || Long.bitCount(read + 1) == 1);
        long words = Tokens.ofWords(question);
        if (contextSize && words > read * 5 / 4) {
            throw new ModelServiceException(
                    settings + " read only " + read + " tokens of a prompt of about " + words
                            + ". Give it a larger context; for Ollama, set OLLAMA_CONTEXT_LENGTH.",
                    spent);
        }
    }

    @Override
    public void close() {
        transport.close();
    }
}
