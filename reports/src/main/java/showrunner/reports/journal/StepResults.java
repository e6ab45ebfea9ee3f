package showrunner.reports.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.StepResult.Outcome;
import showrunner.scenarios.Step;

/** Works out from the events of one play what became of each step and each expectation. */
final class StepResults {
    private static final Pattern PICTURE_PATH =
            Pattern.compile("\\s*Screenshot: [^\\n]*[/\\\\]screens[/\\\\][\\w.-]+$");

    private final Event.ScenarioStarted start;
    private final List<Event> events;
    private final List<Step> steps;
    private final Optional<Event.ScenarioEnded> end;
    private final Optional<Event.StepStopped> stop;

    StepResults(Event.ScenarioStarted start, List<Event> events) {
        this.start = start;
        this.events = events;
        this.steps = start.scenario().steps();
        this.end = all(Event.ScenarioEnded.class).reduce((earlier, later) -> later);
        this.stop = all(Event.StepStopped.class).reduce((earlier, later) -> later);
    }

    /** A reason for a terminal ends in the path of a screenshot, which a page shows as a picture instead. */
    static String withoutPicturePath(String reason) {
        return PICTURE_PATH.matcher(reason).replaceFirst("");
    }

    List<StepResult> list() {
        int played = played();
        return IntStream.range(0, steps.size())
                .mapToObj(step -> step == played
                        ? stoppedAt(step)
                        : result(step, step < played ? Outcome.PLAYED : Outcome.NOT_REACHED, "", "", null))
                .toList();
    }

    /** How many steps, from the first, were played. */
    private int played() {
        if (stop.isPresent()) {
            return stop.get().step();
        }
        if (endedAs(RunStatus.COMPLETED)) {
            return steps.size();
        }
        return events.stream()
                .mapToInt(event -> event instanceof Event.StepEnded ended ? ended.step() + 1 : event.storyStep())
                .reduce(0, Math::max);
    }

    private StepResult stoppedAt(int step) {
        ScreenRef screen = stop.map(Event.StepStopped::screen)
                .or(() -> all(Event.Acted.class).map(Event.Acted::after).reduce((earlier, later) -> later))
                .orElse(start.first());
        if (stop.isEmpty() && !endedAs(RunStatus.INCOMPLETE)) {
            boolean begun = events.stream().anyMatch(event -> event.storyStep() == step);
            return result(step, begun ? Outcome.UNFINISHED : Outcome.NOT_REACHED, "", "", null);
        }
        String reason = stop.map(Event.StepStopped::reason)
                .or(() -> end.map(Event.ScenarioEnded::reason))
                .orElse("");
        String finding = stop.map(Event.StepStopped::finding)
                .filter(id -> !id.isEmpty())
                .or(() -> crashLeadingTo(step))
                .orElse("");
        return result(
                step,
                finding.isEmpty() ? Outcome.UNPLAYABLE : Outcome.BLOCKED,
                withoutPicturePath(reason),
                finding,
                screen);
    }

    /** A crash or a freeze in this step or the one before leaves the app somewhere else than the story needs it. */
    private Optional<String> crashLeadingTo(int step) {
        List<Integer> recent = all(Event.Acted.class)
                .filter(action -> action.phase() == Phase.STORY && action.step() >= step - 1)
                .map(Event.Acted::number)
                .toList();
        return all(Event.Found.class)
                .map(Event.Found::finding)
                .filter(found -> found.kind() == Finding.Kind.CRASH || found.kind() == Finding.Kind.ANR)
                .filter(found -> found.play() == start.play() && recent.contains(found.action()))
                .map(Finding::id)
                .findFirst();
    }

    private StepResult result(int step, Outcome outcome, String reason, String finding, @Nullable ScreenRef screen) {
        return new StepResult(
                step, steps.get(step).text(), outcome, reason, finding, screen, expectations(step, outcome));
    }

    private List<Event.Checked> expectations(int step, Outcome outcome) {
        List<Event.Checked> checks =
                all(Event.Checked.class).filter(check -> check.step() == step).toList();
        // A play with no outcome at all, as in a journal of 0.1.0, cannot say that a played step's lines were skipped.
        boolean recorded = all(Event.Checked.class).findAny().isPresent();
        List<String> texts = new ArrayList<>(steps.get(step).expectations());
        if (step == steps.size() - 1) {
            texts.addAll(start.scenario().expected());
        }
        checks.forEach(check -> texts.add(check.text()));
        String why = outcome == Outcome.PLAYED ? "Nothing checked it." : "Its step was not played.";
        return texts.stream()
                .distinct()
                .flatMap(text -> checks.stream()
                        .filter(check -> check.text().equals(text))
                        .reduce((earlier, later) -> earlier.outcome() == ExpectationOutcome.BROKEN ? earlier : later)
                        .or(() -> Optional.of(
                                        new Event.Checked(start.play(), step, text, ExpectationOutcome.UNCHECKED, why))
                                .filter(missing -> recorded || outcome != Outcome.PLAYED))
                        .stream())
                .toList();
    }

    private boolean endedAs(RunStatus status) {
        return end.filter(ended -> ended.status() == status).isPresent();
    }

    private <T extends Event> Stream<T> all(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast);
    }
}
