package showrunner.reports.journal;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.reports.finding.Finding;
import showrunner.scenarios.Scenario;

/**
 * One playing of a scenario, as its journal tells it.
 *
 * @param events its own, in order
 * @param attempts the plays of the same scenario that were given up before it
 */
public record Play(Event.ScenarioStarted start, List<Event> events, Duration duration, List<Play> attempts) {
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
        return abandoned()
                ? RunStatus.ERROR
                : last(Event.ScenarioEnded.class)
                        .map(Event.ScenarioEnded::status)
                        .orElse(RunStatus.ERROR);
    }

    /** Why it has its status; often empty for a completed one. */
    public String reason() {
        return last(Event.Abandoned.class)
                .map(Event.Abandoned::reason)
                .or(() -> last(Event.ScenarioEnded.class).map(Event.ScenarioEnded::reason))
                .orElse("The run was cut short.");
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

    public Spend spend() {
        return withAttempts(Event.Spent.class).map(Event.Spent::spend).reduce(Spend.NONE, Spend::plus);
    }

    /** Whether a later play of the same scenario counts in its place. */
    boolean givenUp() {
        return abandoned() || !ended();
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
