package showrunner.checks;

import java.util.List;
import showrunner.trace.Trace;

/** One kind of bug that can be seen with no model. */
public interface Check {
    /**
     * What the last transition of the trace shows to be wrong, in the light of those before it. A check keeps no state
     * between calls that changes its answer, and stays silent when a correct app could behave the same way.
     */
    List<Suspicion> inspect(Trace trace);
}
