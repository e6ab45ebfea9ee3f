package showrunner.cli.graph;

import java.util.List;
import java.util.function.Predicate;
import showrunner.cli.Terminal;
import showrunner.graph.build.BuildListener;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.prompts.Question;
import showrunner.prompts.Usage;
import showrunner.reports.text.Plain;

/** Says what the model's reading would cost before any of it is asked for, and lets a person at the terminal decline. */
final class CostEstimate implements Predicate<List<Question<?>>> {
    private static final int TOKENS_AN_ANSWER = 150;

    private final ModelSettings model;
    private final Terminal terminal;
    private final BuildListener listener;
    private final boolean only;
    private boolean given;

    /** @param only whether the estimate is all that is wanted */
    CostEstimate(ModelSettings model, Terminal terminal, BuildListener listener, boolean only) {
        this.model = model;
        this.terminal = terminal;
        this.listener = listener;
        this.only = only;
    }

    @Override
    public boolean test(List<Question<?>> questions) {
        given = true;
        Usage usage = questions.stream()
                .map(question -> Models.estimate(model, question, TOKENS_AN_ANSWER))
                .reduce(Usage.NONE, Usage::plus);
        listener.note("The rules could not read %s. Estimate for %s: %s."
                .formatted(Plain.count(questions.size(), "report"), model.label(), Text.usage(usage)));
        return !only && (!terminal.live() || terminal.agrees("Ask the model?", true));
    }

    /** Call it after the build, so that a request for an estimate is answered also when there was nothing to ask. */
    void finish() {
        if (only && !given) {
            listener.note("No report is left for " + model.label() + " to read, so it would cost nothing.");
        }
    }
}
