package showrunner.cli.scenario;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** A scenario in the JSON of {@code scenario check}. */
record CheckedScenario(
        String name,
        String id,
        List<String> tags,
        List<String> preconditions,
        List<CheckedStep> steps,
        List<String> expected,
        List<String> actual) {

    record CheckedStep(String text, List<CheckedAction> actions, List<String> expectations) {
        static CheckedStep of(Step step, StepParser parser) {
            return new CheckedStep(
                    step.text(),
                    parser.parse(step.text()).stream().map(CheckedAction::of).toList(),
                    step.expectations());
        }
    }

    record CheckedAction(
            String action,
            @Nullable String target,
            @Nullable String value,
            @Nullable String direction,
            @Nullable String scope,
            @Nullable String state,
            int times,
            List<String> alternatives) {
        static CheckedAction of(StepAction action) {
            return new CheckedAction(
                    action.verb().word(),
                    action.target().isEmpty() ? null : action.controlWords(),
                    action.value(),
                    action.direction(),
                    action.scope().isEmpty() ? null : action.scope(),
                    action.polarity() == Polarity.NONE
                            ? null
                            : action.polarity().name().toLowerCase(Locale.ROOT),
                    action.times(),
                    action.alternatives().stream().map(ActionKind::word).toList());
        }
    }

    static CheckedScenario of(Scenario scenario, StepParser parser) {
        List<CheckedStep> steps = scenario.steps().stream()
                .map(step -> CheckedStep.of(step, parser))
                .toList();
        return new CheckedScenario(
                scenario.name(),
                scenario.id(),
                scenario.tags(),
                scenario.preconditions(),
                steps,
                scenario.expected(),
                scenario.actual());
    }
}
