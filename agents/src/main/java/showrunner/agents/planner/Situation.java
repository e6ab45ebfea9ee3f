package showrunner.agents.planner;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;

/**
 * Where a step stands.
 *
 * @param precondition whether the text is a state to bring about, and no step
 * @param next the step after this one, or empty
 * @param start the size that the take had when the step began
 * @param plans what has been planned for this step so far
 * @param stuck the sub-step that could not be played, if the last plan broke off
 */
public record Situation(
        String step,
        boolean precondition,
        String next,
        Take take,
        int start,
        View view,
        List<Plan> plans,
        @Nullable Stuck stuck) {

    /** A sub-step of the last plan that the Player gave up, by its position, and why. */
    public record Stuck(int subStep, String reason) {}

    public List<Beat> beats() {
        return take.since(Math.min(start, take.size()));
    }

    public Plan lastPlan() {
        return plans.get(plans.size() - 1);
    }
}
