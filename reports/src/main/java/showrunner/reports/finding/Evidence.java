package showrunner.reports.finding;

import com.fasterxml.jackson.annotation.JsonInclude;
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
 * @param suspects the likeliest first; none if the run had no source
 */
public record Evidence(
        @Nullable String crash,
        @Nullable Bounds mark,
        List<Frame> film,
        List<String> log,
        List<Citation> oracles,
        List<Resemblance> similar,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Suspect> suspects) {
    public Evidence {
        film = List.copyOf(film);
        log = List.copyOf(log);
        oracles = List.copyOf(oracles);
        similar = List.copyOf(similar);
        suspects = List.copyOf(suspects);
    }

    /** With no suspects, which are named only after the run. */
    public Evidence(
            @Nullable String crash,
            @Nullable Bounds mark,
            List<Frame> film,
            List<String> log,
            List<Citation> oracles,
            List<Resemblance> similar) {
        this(crash, mark, film, log, oracles, similar, List.of());
    }

    Evidence withSuspects(List<Suspect> others) {
        return new Evidence(crash, mark, film, log, oracles, similar, others);
    }

    Evidence withFilm(List<Frame> other) {
        return new Evidence(crash, mark, other, log, oracles, similar, suspects);
    }
}
