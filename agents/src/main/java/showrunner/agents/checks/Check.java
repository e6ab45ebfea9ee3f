package showrunner.agents.checks;

import java.util.List;
import showrunner.agents.stage.Take;

/** One kind of bug that can be seen with no model. */
public interface Check {
    /**
     * What the last beat of the take shows to be wrong, in the light of those before it. A check keeps no state
     * between calls that changes its answer, and stays silent when a correct app could behave the same way.
     */
    List<Suspicion> inspect(Take take);
}
