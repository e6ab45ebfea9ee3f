package showrunner.agents.player;

import java.util.List;
import showrunner.agents.planner.SubStep;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * Where a sub-step stands.
 *
 * @param step the scenario's step that it is part of
 * @param start the size that the trace had when the sub-step began
 * @param refusals why earlier choices for it came to nothing
 */
public record Attempt(SubStep subStep, String step, Trace trace, int start, View view, List<String> refusals) {
    /** The moves made for this sub-step so far. */
    public List<Transition> transitions() {
        return trace.since(Math.min(start, trace.size()));
    }
}
