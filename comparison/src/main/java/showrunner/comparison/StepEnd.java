package showrunner.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Node;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.StepResult;
import showrunner.reports.text.Labels;

/**
 * How one step ended: its outcome, what the app did meanwhile, and the words and states on the screen.
 *
 * @param screen null if the app never came up
 */
record StepEnd(StepResult result, @Nullable ScreenRef screen, List<Observed> observed) {
    /** The steps as far as the app decided their outcome. A lost device or a spent budget says nothing of the app. */
    static List<StepEnd> of(Run run, Play play, UnaryOperator<String> timeless) {
        List<StepEnd> ends = new ArrayList<>();
        ScreenRef screen = play.start().first();
        for (StepResult step : play.steps()) {
            if (step.outcome() == StepResult.Outcome.UNFINISHED || step.outcome() == StepResult.Outcome.NOT_REACHED) {
                break;
            }
            List<Map.Entry<String, String>> seen = new ArrayList<>();
            if (step.outcome() != StepResult.Outcome.PLAYED) {
                seen.add(Map.entry("outcome", "The step could not be played"));
            }
            step.expectations().stream()
                    .filter(check -> check.outcome() == ExpectationOutcome.BROKEN)
                    .forEach(check -> seen.add(Map.entry("expectation", "Broken: " + check.text())));
            for (Event.Acted acted : play.actions()) {
                if (acted.phase() == Phase.STORY && acted.step() == step.step()) {
                    screen = acted.after();
                    acted.notableEvents()
                            .forEach(event -> seen.add(Map.entry(event.kind().name(), Labels.event(event))));
                }
            }
            ends.add(of(step, screen, seen, run, timeless));
        }
        return ends;
    }

    /** The first screen, as if starting the app were a step before the first. */
    static StepEnd start(Run run, Play play, UnaryOperator<String> timeless) {
        var start = new StepResult(Event.NONE, "The app starts", StepResult.Outcome.PLAYED, "", "", null, List.of());
        return of(start, play.start().first(), List.of(), run, timeless);
    }

    private static StepEnd of(
            StepResult step,
            @Nullable ScreenRef screen,
            List<Map.Entry<String, String>> happened,
            Run run,
            UnaryOperator<String> timeless) {
        Stream<Map.Entry<String, String>> shown = Stream.ofNullable(screen)
                .flatMap(stored -> run.screen(stored).nodes())
                .flatMap(node -> words(node).map(text -> Map.entry(node.className() + node.id(), text)).stream());
        return new StepEnd(
                step,
                screen,
                Stream.concat(happened.stream(), shown)
                        .map(one -> new Observed(one.getKey(), one.getValue(), timeless.apply(one.getValue())))
                        .toList());
    }

    boolean played() {
        return result.outcome() == StepResult.Outcome.PLAYED;
    }

    private static Optional<String> words(Node node) {
        String words = Stream.of(node.text(), node.description())
                .filter(text -> !text.isBlank())
                .distinct()
                .map(text -> "\"" + text + "\"")
                .collect(Collectors.joining(" "));
        if (node.has(Node.Flag.CHECKABLE)) {
            words = (words.isEmpty() ? "A switch or box" : words) + (node.has(Node.Flag.CHECKED) ? " on" : " off");
        }
        String state = (node.has(Node.Flag.SELECTED) ? " selected" : "")
                + (node.has(Node.Flag.CLICKABLE) && !node.has(Node.Flag.ENABLED) ? " disabled" : "");
        return words.isEmpty() ? Optional.empty() : Optional.of(words + state);
    }
}
