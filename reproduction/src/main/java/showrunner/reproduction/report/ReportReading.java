package showrunner.reproduction.report;

import java.util.List;
import java.util.Optional;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** A report as a model understands it, in English whatever its own language. reader.md explains the keys. */
public record ReportReading(String reasoning, boolean crash, String failure, List<String> steps) {
    private static final int MOST_STEPS = 15;

    Optional<String> objection() {
        return steps.size() > MOST_STEPS ? Optional.of("Give at most " + MOST_STEPS + " steps.") : Optional.empty();
    }

    /** Its last step expects that the failure does not show, which no rule understands, so the Detector judges it. */
    public Scenario scenario(WrittenReport source) {
        return new Scenario(
                source.id(),
                failure,
                source.origin(),
                List.of(),
                List.of(),
                steps.stream().filter(step -> !step.isBlank()).map(Step::of).toList(),
                crash ? List.of() : List.of("The app is free of this reported fault: " + failure),
                List.of(crash ? "The app crashes." : failure));
    }
}
