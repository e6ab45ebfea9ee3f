package showrunner.prompts;

import java.util.function.Consumer;
import showrunner.prompts.schema.AnswerForm;
import showrunner.prompts.service.Retries;
import showrunner.prompts.service.ServiceReply;

/** Opens models. Opening checks the settings and makes no request. */
public final class Models {
    private Models() {}

    /** @throws BadModelSettingsException when a needed key is missing, or the budget limits cost and there are no prices */
    public static Model open(ModelSettings settings, Budget budget) {
        return open(settings, budget, note -> {});
    }

    /** @param notes told of each wait before a request is made again */
    public static Model open(ModelSettings settings, Budget budget, Consumer<String> notes) {
        return new TypedModel(settings, meter(settings, budget, notes));
    }

    public static EmbeddingClient embeddings(ModelSettings settings, Budget budget) {
        return new EmbeddingClient(settings, meter(settings, budget, note -> {}));
    }

    /** A guess at what one call with this question would take, with no request made and no cache assumed. */
    public static Usage estimate(ModelSettings settings, Question<?> question, long outputTokens) {
        long input =
                Tokens.of(question, new AnswerForm<>(question.type()).schema().toString(), settings.provider());
        return Meter.usage(
                settings.prices(), question.pictures().size(), new ServiceReply.Count(input, outputTokens, 0, 0));
    }

    private static Meter meter(ModelSettings settings, Budget budget, Consumer<String> notes) {
        return new Meter(settings, budget, new Retries(settings, wait -> Thread.sleep(wait.toMillis()), notes));
    }
}
