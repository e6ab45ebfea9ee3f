package showrunner.device.rig;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Point;

/** Passes touches to the app, but for those that land on the keyboard, which type a letter. */
final class RigTouchScreen {
    private static final Duration SHORTEST_GAP = Duration.ofMillis(40);
    static final Duration LONGEST_GAP = Duration.ofMillis(300);

    private final RigPhone phone;

    /** A tap of the input command, which waits here since a second may follow. */
    private final AtomicReference<@Nullable Point> waiting = new AtomicReference<>();

    private volatile Duration gap = Duration.ZERO;

    RigTouchScreen(RigPhone phone) {
        this.phone = phone;
    }

    /** The gap between two taps is what the shell slept, not the time that this machine took. */
    void tap(Point at) {
        Point first = waiting.getAndSet(at);
        // Read second: the two taps race, and whichever comes last comes after the sleep.
        boolean inTime = gap.compareTo(SHORTEST_GAP) >= 0 && gap.compareTo(LONGEST_GAP) <= 0;
        if (at.equals(first) && inTime) {
            waiting.set(null);
            touch(ActionKind.DOUBLE_TAP, at);
        } else if (first != null) {
            waiting.set(null);
            touch(ActionKind.TAP, first);
            waiting.set(at);
        }
    }

    void slept(Duration time) {
        gap = time;
        if (time.compareTo(LONGEST_GAP) > 0) {
            phone.screen();
        }
    }

    /** Before anything else is done to the app or read from it. */
    void deliver() {
        Point at = waiting.getAndSet(null);
        if (at != null) {
            gap = Duration.ZERO;
            touch(ActionKind.TAP, at);
        }
    }

    void touch(ActionKind kind, Point at) {
        if (phone.keyboard().area().contains(at)) {
            phone.keyboard().type("x");
            return;
        }
        phone.keyboard().forgetField();
        phone.perform(Action.touch(kind, at));
    }

    /** The app's device is told the area of a gesture, of which the finger crosses about three fifths. */
    void draw(Point from, Point to, boolean fling) {
        if (phone.keyboard().area().contains(from)) {
            phone.keyboard().type("word");
            return;
        }
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        Direction finger =
                dx == 0 ? (dy < 0 ? Direction.UP : Direction.DOWN) : dx < 0 ? Direction.LEFT : Direction.RIGHT;
        int x = from.x() + dx / 2;
        int y = from.y() + dy / 2;
        int across = Math.max(1, Math.abs(dx) * 5 / (fling ? 7 : 6));
        int along = Math.max(1, Math.abs(dy) * 5 / (fling ? 7 : 6));
        var area = new Bounds(x - across, y - along, x + across, y + along);
        phone.perform(fling ? Action.swipe(finger, area) : Action.scroll(finger.opposite(), area));
    }
}
