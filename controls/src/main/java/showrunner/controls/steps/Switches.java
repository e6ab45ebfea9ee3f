package showrunner.controls.steps;

import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Sets switches, check boxes and radio buttons. */
final class Switches {
    private Switches() {}

    /** A switch that the app does not move has been tapped all the same, and the checks judge that. */
    static void turn(Control control, boolean on, Actor actor) throws StepFailure {
        View view = actor.view();
        Control toggle = view.withRole(Control.Role.TOGGLE)
                .filter(inside -> control.bounds().contains(inside.bounds()))
                .findFirst()
                .orElseThrow(() -> new StepFailure(Moves.name(control, view) + " is no switch or check box."));
        if (toggle.has(Node.Flag.CHECKED) != on) {
            actor.tap(toggle);
        }
    }
}
