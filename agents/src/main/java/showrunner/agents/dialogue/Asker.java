package showrunner.agents.dialogue;

import java.util.function.BiConsumer;
import showrunner.prompts.Answer;
import showrunner.prompts.Model;
import showrunner.prompts.ModelException;
import showrunner.prompts.Question;
import showrunner.prompts.Usage;
import showrunner.reports.journal.Spend;

/** Asks a model on behalf of one play, and tells its journal what each question cost, also one that failed. */
public final class Asker {
    private final Model model;
    private final BiConsumer<String, Spend> ledger;

    public Asker(Model model, BiConsumer<String, Spend> ledger) {
        this.model = model;
        this.ledger = ledger;
    }

    public <T> T ask(Question<T> question) {
        try {
            Answer<T> answer = model.ask(question);
            book(question, answer.usage());
            return answer.value();
        } catch (ModelException e) {
            book(question, e.usage());
            throw e;
        }
    }

    private void book(Question<?> question, Usage usage) {
        if (usage.calls() > 0) {
            ledger.accept(
                    question.agent(),
                    new Spend(
                            usage.calls(),
                            usage.images(),
                            usage.inputTokens(),
                            usage.outputTokens(),
                            usage.cachedTokens(),
                            usage.cost()));
        }
    }
}
