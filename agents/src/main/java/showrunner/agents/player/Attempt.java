package showrunner.agents.player;

import java.util.List;
import showrunner.agents.planner.SubStep;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * Where a sub-step stands.
 *
 * @param step the scenario's step that it is part of
 * @param start the size that the trace had when the sub-step began
 * @param refusals why moves that were chosen for it were not made
 */
public record Attempt(SubStep subStep, String step, Trace trace, int start, View view, List<String> refusals) {
    /** The moves made for this sub-step so far. */
    public List<Transition> transitions() {
        return trace.since(Math.min(start, trace.size()));
    }

    /** Whether the move has been made on this screen for this sub-step. */
    boolean tried(Move move) {
        return transitions().stream()
                .anyMatch(transition -> transition.before().id().equals(view.id())
                        && transition.move().sentence().equals(move.sentence()));
    }

    boolean tried(ActionKind kind, Control control) {
        return tried(Moves.touch(kind, control, view));
    }
}
