package showrunner.controls.acting;

import showrunner.device.Control;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Makes the moves of one sub-step. Each goes through the guard, and fails if it is refused or its effect is in doubt. */
public interface Actor {
    View view();

    Trace trace();

    /** The trace, after the moves of the setup. */
    Trace sinceLaunch();

    /** Makes a move that the step asks for. */
    Transition make(Move move) throws StepFailure;

    /** Makes a move that only looks for something, or puts back what looking has changed. */
    Transition look(Move move) throws StepFailure;

    /** How many more moves the step may spend on looking, those that put things back included. */
    int looksLeft();

    default Transition tap(Control control) throws StepFailure {
        return make(Moves.tap(control, view()));
    }
}
