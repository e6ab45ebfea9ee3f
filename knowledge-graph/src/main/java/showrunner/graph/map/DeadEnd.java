package showrunner.graph.map;

import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;

/**
 * An action that was tried and led to no screen of the app. It is no transition, so that no search takes it.
 *
 * @param control null for an action on no control, such as a rotation
 * @param appVersion the latest in which it ended so
 */
public record DeadEnd(ActionKind kind, @Nullable ControlRef control, Ending ending, String appVersion) {
    /** What happened instead. */
    public enum Ending {
        CRASHED,
        FROZE,
        LEFT_THE_APP
    }

    String key() {
        return kind + "\n" + ending + "\n" + (control == null ? "" : ControlKeys.of(control));
    }
}
