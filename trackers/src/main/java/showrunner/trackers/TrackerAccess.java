package showrunner.trackers;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How live trackers are reached.
 *
 * @param environment where {@code GITHUB_TOKEN} and its like are looked up; usually {@code System.getenv()}
 * @param timeout for one request
 */
public record TrackerAccess(Map<String, String> environment, Duration timeout, TrackerClock time) {
    public TrackerAccess {
        environment = Map.copyOf(environment);
    }

    public static TrackerAccess of(Map<String, String> environment) {
        return new TrackerAccess(environment, Duration.ofSeconds(60), TrackerClock.SYSTEM);
    }

    /** The value of the first of these variables that is set. */
    public Optional<String> variable(String... names) {
        return Stream.of(names)
                .map(name -> environment.getOrDefault(name, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** Leaves out the environment, which holds tokens. */
    @Override
    public String toString() {
        return "TrackerAccess[timeout=" + timeout + "]";
    }
}
