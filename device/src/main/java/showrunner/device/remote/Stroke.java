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
        return area.towards(finger.opposite(), share());
    }

    public Point to() {
        return area.towards(finger, share());
    }
}
