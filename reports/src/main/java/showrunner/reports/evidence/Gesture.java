package showrunner.reports.evidence;

import java.util.Objects;
import java.util.Optional;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.device.remote.Stroke;

/** The path of the finger in a move. For a touch both ends are the same. */
public record Gesture(Point from, Point to) {
    /** Empty for a move that touches nothing, such as a rotation. */
    public static Optional<Gesture> of(Move move, ScreenRef screen) {
        Action action = move.action();
        Point at = action.at();
        Direction direction = action.direction();
        if (direction == null) {
            return at == null ? Optional.empty() : Optional.of(new Gesture(at, at));
        }
        Bounds area = Objects.requireNonNullElse(action.area(), new Bounds(0, 0, screen.width(), screen.height()));
        Direction finger = action.kind() == ActionKind.SCROLL ? direction.opposite() : direction;
        var stroke = new Stroke(area, finger, false);
        return Optional.of(new Gesture(stroke.from(), stroke.to()));
    }

    public boolean drags() {
        return !from.equals(to);
    }
}
