package showrunner.graph.learnt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import showrunner.language.English;
import showrunner.language.Words;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** A step of a story, with what learning must know of the story around it. */
public final class WrittenStep {
    private final Scenario scenario;
    private final int index;
    private final Step step;

    public WrittenStep(Scenario scenario, int index) {
        this.scenario = scenario;
        this.index = index;
        this.step = scenario.steps().get(index);
    }

    public String text() {
        return step.text();
    }

    public String source() {
        return scenario.origin() + (step.line() > 0 ? ":" + step.line() : "");
    }

    /** What is expected of it, and the next step: these tell an agent where to stop. */
    public String sequel() {
        List<String> texts = new ArrayList<>(step.expectations());
        if (index + 1 < scenario.steps().size()) {
            texts.add(scenario.steps().get(index + 1).text());
        } else {
            texts.addAll(scenario.expected());
        }
        return String.join("\n", texts);
    }

    /** A bug report and a story generated from reports are strangers' words, even where a user runs them. */
    public boolean byUser() {
        return scenario.actual().isEmpty() && !scenario.tags().contains("generated");
    }

    /** Meanings are compared by rules that know no other language. */
    public boolean inEnglish() {
        return English.reads(scenario.steps().stream()
                .map(each -> Words.unquoted(each.text()))
                .collect(Collectors.joining(" ")));
    }
}
