package showrunner.device.remote;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Controls;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.UnsupportedActionException;

/** Keeps touches off the on-screen keyboard. The controls under it stay in the hierarchy, but a touch hits a key. */
record KeyboardAvoidance(Backend backend, FreezeWatch input, DeviceClock time) {
    private static final Duration SLIDE = Duration.ofMillis(350);
    private static final int LOOKS_AFTER_BACK = 4;

    /** A list of suggestions takes the first Back for itself. */
    private static final int MOST_BACKS = 2;

    /**
     * Closes the keyboard if it shows.
     *
     * @throws UnsupportedActionException if it stays
     */
    void close() {
        if (backend.keyboard().isEmpty()) {
            return;
        }
        for (int backs = 0; backs < MOST_BACKS; backs++) {
            input.gesture(() -> backend.press(Backend.Key.BACK));
            for (int looks = 0; looks < LOOKS_AFTER_BACK; looks++) {
                time.pause(SLIDE);
                if (backend.keyboard().isEmpty()) {
                    return;
                }
            }
        }
        throw new UnsupportedActionException("The on-screen keyboard is in the way, and Back does not close it.");
    }

    /**
     * Where to touch for the control that was at the point. The keyboard is closed only if it covers that control,
     * since closing it can also close what the app suggests.
     *
     * @param seen the screen that the point was chosen on, if that is known
     */
    Point uncover(Point at, @Nullable Screen seen) {
        if (backend.keyboard().stream().noneMatch(area -> area.contains(at))) {
            return at;
        }
        List<Control> controls = Controls.of(seen == null ? backend.describe(backend.screenshot()) : seen);
        Optional<Control> covered = controls.stream()
                .filter(control ->
                        control.role() != Control.Role.LIST && control.bounds().contains(at))
                .min(Comparator.comparing((Control control) -> !control.touch().equals(at))
                        .thenComparingLong(control -> control.bounds().area()));
        if (covered.isEmpty()) {
            // The point was chosen from the picture, which shows a key there.
            return at;
        }
        Control before = covered.get();
        close();
        // An app makes room for the keyboard, and takes it back.
        Control after = ControlRef.of(before, controls)
                .find(Controls.of(new Settler(backend, time).settle().screen()))
                .orElseThrow(() -> new UnsupportedActionException(
                        "The control lay under the on-screen keyboard, and was gone once that was closed."));
        var moved = new Point(
                at.x() + after.bounds().left() - before.bounds().left(),
                at.y() + after.bounds().top() - before.bounds().top());
        return at.equals(before.touch()) || !after.bounds().contains(moved) ? after.touch() : moved;
    }
}
