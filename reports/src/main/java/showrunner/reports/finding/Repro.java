package showrunner.reports.finding;

import java.util.List;
import showrunner.reports.evidence.Move;

/**
 * How to reproduce a bug, and how to tell that it is fixed.
 *
 * @param moves the fewest that are known to show it
 * @param confirmed whether it showed again from a clean start
 */
public record Repro(List<String> preconditions, List<Move> moves, Probe probe, Assertion assertion, boolean confirmed) {
    public Repro {
        preconditions = List.copyOf(preconditions);
        moves = List.copyOf(moves);
    }
}
