package showrunner.reports.journal;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.reports.finding.Finding;
import showrunner.scenarios.Scenario;

/**
 * One playing of a scenario, as its journal tells it.
 *
 * @param events its own, in order
 * @param attempts the plays of the same scenario that were given up before it
 * @param live whether its run is in progress
 */
public record Play(
        Event.ScenarioStarted start, List<Event> events, Duration duration, List<Play> attempts, boolean live) {
    public int number() {
        return start.play();
    }

    public Scenario scenario() {
        return start.scenario();
    }

    public <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<Event.Acted> actions() {
        return events(Event.Acted.class);
    }

    /** False while it is being played, and for ever if the run was cut short in it. */
    public boolean ended() {
        return last(Event.ScenarioEnded.class).isPresent() || abandoned();
    }

    public RunStatus status() {
        RunStatus written = writtenStatus();
        return written == RunStatus.COMPLETED
                        && !expectations(ExpectationOutcome.UNCHECKED).isEmpty()
                ? RunStatus.INCOMPLETE
                : written;
    }

    /** A broken expectation fails the story, however far it was played and whatever became of its finding. */
    public StoryResult result() {
        if (live && !ended()) {
            return StoryResult.PLAYING;
        }
        if (!expectations(ExpectationOutcome.BROKEN).isEmpty() || blockedByDefect()) {
            return StoryResult.FAILED;
        }
        if (!ended() || reason().equals(Event.ScenarioEnded.INTERRUPTED)) {
            return StoryResult.INTERRUPTED;
        }
        return switch (status()) {
            case COMPLETED -> StoryResult.COMPLETED;
            case INCOMPLETE -> StoryResult.INCOMPLETE;
            case ERROR -> StoryResult.ERROR;
            case SKIPPED -> StoryResult.SKIPPED;
        };
    }

    /** Why it has its status; often empty for a completed one. */
    public String reason() {
        if (status() != writtenStatus()) {
            return expectations(ExpectationOutcome.UNCHECKED).stream()
                    .map(check -> ("Step " + (check.step() + 1) + ": could not check " + check.text()
                                    + (check.text().endsWith(".") ? " " : ". ") + check.evidence())
                            .strip())
                    .collect(Collectors.joining("\n"));
        }
        return last(Event.Abandoned.class)
                .map(Event.Abandoned::reason)
                .or(() -> last(Event.ScenarioEnded.class).map(Event.ScenarioEnded::reason))
                .orElse(live ? "" : "The run was cut short.");
    }

    /** The reason without the path of its screenshot, for a page. */
    public String reasonWithoutPath() {
        return StepResults.withoutPicturePath(reason());
    }

    /** Every step of the scenario, also those that were not reached. */
    public List<StepResult> steps() {
        return new StepResults(start, events).list();
    }

    /** Each expectation once, in the story's order. */
    public List<Event.Checked> expectations() {
        return steps().stream().flatMap(step -> step.expectations().stream()).toList();
    }

    public List<Event.Checked> expectations(ExpectationOutcome outcome) {
        return expectations().stream()
                .filter(check -> check.outcome() == outcome)
                .toList();
    }

    /** Each finding once, without those that a verdict keeps quiet. */
    public List<Finding> findings() {
        return sightings().filter(finding -> finding.status().listed()).toList();
    }

    Stream<Finding> sightings() {
        Map<String, Finding> latest = new LinkedHashMap<>();
        withAttempts(Event.Found.class)
                .forEach(found -> latest.put(found.finding().id(), found.finding()));
        return latest.values().stream();
    }

    /** From the baseline; none if the run had none. */
    public List<Difference> differences() {
        return last(Event.Compared.class).map(Event.Compared::differences).orElse(List.of());
    }

    public Spend spend() {
        return withAttempts(Event.Spent.class).map(Event.Spent::spend).reduce(Spend.NONE, Spend::plus);
    }

    /** Whether a later play of the same scenario counts in its place. */
    boolean givenUp() {
        return abandoned() || !ended();
    }

    private RunStatus writtenStatus() {
        return abandoned()
                ? RunStatus.ERROR
                : last(Event.ScenarioEnded.class)
                        .map(Event.ScenarioEnded::status)
                        .orElse(RunStatus.ERROR);
    }

    private boolean blockedByDefect() {
        List<String> defects =
                sightings().filter(Finding::open).map(Finding::id).toList();
        return steps().stream().anyMatch(step -> defects.contains(step.finding()));
    }

    private boolean abandoned() {
        return last(Event.Abandoned.class).isPresent();
    }

    private <T extends Event> Stream<T> withAttempts(Class<T> type) {
        return Stream.concat(attempts.stream(), Stream.of(this)).flatMap(play -> play.events(type).stream());
    }

    private <T extends Event> Optional<T> last(Class<T> type) {
        return events(type).stream().reduce((earlier, later) -> later);
    }
}
