package showrunner.device.remote;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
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
    private static final Set<Control.Role> OF_A_FORM =
            Set.of(Control.Role.BUTTON, Control.Role.FIELD, Control.Role.TOGGLE);

    /** A list of suggestions takes the first Back for itself. */
    private static final int MOST_BACKS = 2;

    /** The screen with the keyboard's place on it. */
    Screen mark(Screen screen) {
        return backend.keyboard().stream()
                .map(screen.bounds()::intersect)
                .max(Comparator.comparingLong(Bounds::area))
                .map(keys -> new Screen(screen.screenshot(), screen.windows(), screen.app(), screen.activity(), keys))
                .orElse(screen);
    }

    /**
     * A window that shrinks for the keyboard loses the controls that no longer fit, such as a form's Save button. Rows
     * and tabs do not count: a search box drops rows itself, and may lose the focus with the keyboard.
     */
    boolean closeIfItDisplaced(Screen before, Screen now) {
        if (now.keyboard().area() == 0) {
            return false;
        }
        List<Control> earlier = Controls.of(before);
        List<Control> left = Controls.of(now);
        return earlier.stream()
                        .filter(control -> OF_A_FORM.contains(control.role()))
                        .filter(control -> now.keyboard().contains(control.touch()))
                        .anyMatch(control ->
                                ControlRef.of(control, earlier).find(left).isEmpty())
                && closes();
    }

    /**
     * Closes the keyboard if it shows.
     *
     * @throws UnsupportedActionException if it stays
     */
    void close() {
        if (!closes()) {
            throw new UnsupportedActionException("The on-screen keyboard is in the way, and Back does not close it.");
        }
    }

    private boolean closes() {
        if (backend.keyboard().isEmpty()) {
            return true;
        }
        for (int backs = 0; backs < MOST_BACKS; backs++) {
            input.gesture(() -> backend.press(Backend.Key.BACK));
            for (int looks = 0; looks < LOOKS_AFTER_BACK; looks++) {
                time.pause(SLIDE);
                if (backend.keyboard().isEmpty()) {
                    return true;
                }
            }
        }
        return false;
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
