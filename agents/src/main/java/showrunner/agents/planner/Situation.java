package showrunner.agents.planner;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * Where a step stands.
 *
 * @param precondition whether the text is a state to bring about, and no step
 * @param next the step after this one, or empty
 * @param start the size that the trace had when the step began
 * @param plans what has been planned for this step so far
 * @param stuck the sub-step that could not be played, if the last plan broke off
 */
public record Situation(
        String step,
        boolean precondition,
        String next,
        Trace trace,
        int start,
        View view,
        List<Plan> plans,
        @Nullable Stuck stuck) {

    /** A sub-step of the last plan that the Player gave up, by its position, and why. */
    public record Stuck(int subStep, String reason) {}

    public List<Transition> transitions() {
        return trace.since(Math.min(start, trace.size()));
    }

    public Plan lastPlan() {
        return plans.get(plans.size() - 1);
    }
}
