package showrunner.graph.map;

import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.graph.store.Ids;

/**
 * An action that led from one screen to another, or left it as it was.
 *
 * @param from the id of a {@link MapScreen}
 * @param control null for an action on no control, such as going back
 * @param value what was typed; it must hold no secret
 */
public record MapEdge(
        String from,
        ActionKind kind,
        @Nullable ControlRef control,
        @Nullable String value,
        @Nullable Direction direction,
        String to) {

    private static final String START = "start";

    /** Marks a screen on which a launch has landed. */
    public static MapEdge start(String screen) {
        return new MapEdge(screen, ActionKind.LAUNCH, null, START, null, screen);
    }

    boolean marksAStart() {
        return equals(start(from));
    }

    /** The same action between the same screens, whatever was typed. */
    String key() {
        return Ids.of(
                from,
                marksAStart() ? START : kind.name(),
                control == null ? "" : ControlKeys.of(control),
                String.valueOf(direction),
                to);
    }
}
