package showrunner.device.remote;

import java.time.Duration;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;

/**
 * One finger drawn through the middle of an area. It keeps off the edges, where Android's own gestures begin.
 *
 * @param fling whether the finger is lifted at speed; a scroll is slow, so that no row is passed unseen
 */
public record Stroke(Bounds area, Direction finger, boolean fling) {
    /** The share of the area that the finger crosses. */
    public double share() {
        return fling ? 0.7 : 0.6;
    }

    public Duration duration() {
        return Duration.ofMillis(fling ? 200 : 900);
    }

    public Point from() {
        return end(finger.opposite());
    }

    public Point to() {
        return end(finger);
    }

    private Point end(Direction side) {
        Point centre = area.centre();
        int dx = (int) (area.width() * share() / 2);
        int dy = (int) (area.height() * share() / 2);
        return switch (side) {
            case UP -> new Point(centre.x(), centre.y() - dy);
            case DOWN -> new Point(centre.x(), centre.y() + dy);
            case LEFT -> new Point(centre.x() - dx, centre.y());
            case RIGHT -> new Point(centre.x() + dx, centre.y());
        };
    }
}
