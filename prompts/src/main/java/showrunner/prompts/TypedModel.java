package showrunner.prompts;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import showrunner.prompts.schema.AnswerForm;
import showrunner.prompts.service.AnthropicChat;
import showrunner.prompts.service.Chat;
import showrunner.prompts.service.OllamaContext;
import showrunner.prompts.service.OpenAiChat;
import showrunner.prompts.service.ServiceReply;
import showrunner.prompts.service.ServiceRequest;
import showrunner.prompts.service.Transport;
import showrunner.text.Excerpt;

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
    private final WholePrompt wholePrompt;

    TypedModel(ModelSettings settings, Meter meter) {
        this.settings = settings;
        this.meter = meter;
        this.transport = new Transport(settings);
        this.wholePrompt = new WholePrompt(settings, new OllamaContext(transport, settings.name()));
        this.chat = settings.provider() == Provider.ANTHROPIC
                ? new AnthropicChat(settings, transport)
                : new OpenAiChat(settings, transport);
    }

    @Override
    public <T> Answer<T> ask(Question<T> question) {
        AnswerForm<T> form = new AnswerForm<>(question.type());
        String schema = form.schema().toString();
        long firstInput = Tokens.of(question, schema, settings.provider());
        ServiceRequest request = new ServiceRequest(question, form.name(), form.schema(), null);
        long input = firstInput;
        Usage spent = Usage.NONE;
        String fault = "";
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Answer<ServiceReply> sent = send(request, input, spent);
            ServiceReply reply = sent.value();
            spent = spent.plus(sent.usage());
            wholePrompt.require(request, reply, spent);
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
            String correction = askAgain.fill(Map.of("fault", fault, "schema", schema));
            request = new ServiceRequest(
                    question, form.name(), form.schema(), new ServiceRequest.Correction(reply.text(), correction));
            input = firstInput + EXPECTED_OUTPUT + Tokens.of(correction);
        }
        throw new UnusableAnswerException(
                settings.label() + " gave the " + question.agent() + " no usable answer in " + ATTEMPTS + " tries. "
                        + fault.replaceAll("[\\s\\p{Cc}]+", " "),
                spent);
    }

    private Answer<ServiceReply> send(ServiceRequest request, long input, Usage spent) {
        try {
            // A service that reports no usage is billed the estimate, or the budget would never end.
            return meter.call(
                    request.question().pictures().size(),
                    new ServiceReply.Count(input, EXPECTED_OUTPUT, 0, 0),
                    () -> chat.send(request),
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

    @Override
    public void close() {
        transport.close();
    }
}
