package showrunner.reports.finding;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Frame;

/**
 * What was seen of a bug, and what is known of its like.
 *
 * @param crash the stack trace, if there is one
 * @param mark where the fault is on the last screen of the film
 * @param film the screen before each move, then the one that shows the fault
 */
public record Evidence(
        @Nullable String crash,
        @Nullable Bounds mark,
        List<Frame> film,
        List<String> log,
        List<Citation> oracles,
        List<Resemblance> similar) {
    public Evidence {
        film = List.copyOf(film);
        log = List.copyOf(log);
        oracles = List.copyOf(oracles);
        similar = List.copyOf(similar);
    }

    Evidence withFilm(List<Frame> other) {
        return new Evidence(crash, mark, other, log, oracles, similar);
    }
}
