package showrunner.controls.guard;

import java.util.List;
import showrunner.reports.evidence.Move;
import showrunner.trace.View;

/** Decides on a move whose harm the guard's rules cannot tell. */
public interface RiskJudge {
    /** Leaves alone whatever the rules cannot tell. */
    RiskJudge CAUTIOUS = (move, view, written, avoided) -> false;

    /**
     * True only if the move touches nothing that is to be avoided, and does no harm that the user did not ask for.
     *
     * @param written the user's step, or empty
     */
    boolean permits(Move move, View view, String written, List<String> avoided);
}
