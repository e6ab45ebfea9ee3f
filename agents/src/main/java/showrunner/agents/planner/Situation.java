package showrunner.agents.planner;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.trace.ActionContext;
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

    /** Whether the last plan meant to finish the step, and all of it was played. */
    boolean playedWhole() {
        return !plans.isEmpty() && stuck == null && lastPlan().whole();
    }

    /** The step's last action, if that was a touch to which the app showed no answer. */
    public Optional<Transition> ignored() {
        return transitions().stream()
                .filter(made -> !made.context().has(ActionContext.Flag.ASIDE))
                .reduce((first, second) -> second)
                .filter(Transition::ignored);
    }
}
