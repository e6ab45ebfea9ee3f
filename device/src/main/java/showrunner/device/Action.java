package showrunner.device;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One thing to do on a device.
 *
 * @param at where a touch or an input lands
 * @param value the text to type, or what {@link ActionKind} says of the kind
 * @param area what a scroll or a swipe stays inside; null for the whole screen
 */
public record Action(
        ActionKind kind,
        @Nullable Point at,
        @Nullable String value,
        @Nullable Direction direction,
        @Nullable Bounds area) {

    public static Action of(ActionKind kind) {
        return new Action(kind, null, null, null, null);
    }

    public static Action of(ActionKind kind, String value) {
        return new Action(kind, null, value, null, null);
    }

    public static Action touch(ActionKind kind, Point at) {
        return new Action(kind, at, null, null, null);
    }

    public static Action tap(Point at) {
        return touch(ActionKind.TAP, at);
    }

    public static Action input(@Nullable Point at, String text) {
        return new Action(ActionKind.INPUT, at, text, null, null);
    }

    public static Action scroll(Direction direction, @Nullable Bounds area) {
        return new Action(ActionKind.SCROLL, null, null, direction, area);
    }

    public static Action swipe(Direction direction, @Nullable Bounds area) {
        return new Action(ActionKind.SWIPE, null, null, direction, area);
    }

    public static Action waitFor(Duration time) {
        return of(ActionKind.WAIT, Long.toString(time.toMillis()));
    }
}
