package showrunner.graph.generate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.prompts.Model;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioText;
import showrunner.scenarios.Step;

/** Has a model give a joined scenario one voice. What is done, and in what order, stays as it was. */
public final class Polisher {
    private static final Pattern QUOTATION = Pattern.compile("\"([^\"]+)\"");

    /** The keys of the model's answer. */
    public record Wording(String title, List<String> steps) {}

    private final Model model;
    private final Consumer<String> notes;
    private final String prompt = Template.load(Polisher.class, "polisher.md").fill(Map.of());

    /** @param notes told of each scenario that keeps its plain wording */
    public Polisher(Model model, Consumer<String> notes) {
        this.model = model;
        this.notes = notes;
    }

    public GeneratedScenario polish(GeneratedScenario plain) {
        Scenario scenario = plain.scenario();
        Wording wording;
        try {
            wording = model.ask(new Question<>(
                            "polisher",
                            prompt,
                            List.of(),
                            Quoted.data("scenario", ScenarioText.write(scenario)),
                            List.of(),
                            Wording.class,
                            answer -> objection(scenario.steps(), answer)))
                    .value();
        } catch (UnusableAnswerException e) {
            notes.accept("The model gave no usable wording for " + scenario.id() + ", which keeps the reporters' own.");
            return plain;
        }
        List<Step> steps = IntStream.range(0, wording.steps().size())
                .mapToObj(i -> new Step(
                        wording.steps().get(i), 0, scenario.steps().get(i).expectations()))
                .toList();
        return new GeneratedScenario(
                new Scenario(
                        scenario.id(),
                        wording.title(),
                        scenario.origin(),
                        scenario.tags(),
                        scenario.preconditions(),
                        steps,
                        scenario.expected(),
                        scenario.actual()),
                plain.sources());
    }

    private static Optional<String> objection(List<Step> steps, Wording answer) {
        if (answer.title().isBlank() || answer.steps().size() != steps.size()) {
            return Optional.of("Give a title and exactly " + steps.size() + " steps.");
        }
        for (int i = 0; i < steps.size(); i++) {
            String reworded = answer.steps().get(i);
            if (reworded.isBlank()
                    || reworded.contains("${")
                    || !QUOTATION
                            .matcher(steps.get(i).text())
                            .results()
                            .allMatch(name -> reworded.contains(name.group(1)))) {
                return Optional.of(
                        "Step " + (i + 1) + " must say what it said, with all that it has in quotation marks.");
            }
        }
        return Optional.empty();
    }
}
