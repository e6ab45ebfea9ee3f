package showrunner.reports.evidence;

import java.util.Objects;
import java.util.Optional;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;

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
        return Optional.of(new Gesture(towards(area, finger.opposite()), towards(area, finger)));
    }

    public boolean drags() {
        return !from.equals(to);
    }

    /** Short of the edge, where a swipe would be the system's own gesture. */
    private static Point towards(Bounds area, Direction side) {
        Point centre = area.centre();
        int across = area.width() * 3 / 10;
        int along = area.height() * 3 / 10;
        return switch (side) {
            case UP -> new Point(centre.x(), centre.y() - along);
            case DOWN -> new Point(centre.x(), centre.y() + along);
            case LEFT -> new Point(centre.x() - across, centre.y());
            case RIGHT -> new Point(centre.x() + across, centre.y());
        };
    }
}
