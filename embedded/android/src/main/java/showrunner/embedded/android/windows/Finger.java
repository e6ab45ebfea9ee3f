package showrunner.embedded.android.windows;

import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.ViewConfiguration;
import android.view.WindowManager.LayoutParams;
import java.util.List;
import java.util.Optional;
import showrunner.embedded.android.time.MainLoop;

/** Touches the screen. A whole gesture goes to the window that the finger came down on. */
public final class Finger {
    private static final long TAP_MILLIS = 48;
    private static final long STEP_MILLIS = 16;
    private static final int STEPS = 8;
    private static final long REST_MILLIS = 240;

    private final Windows windows;
    private final MainLoop loop;

    public Finger(Windows windows, MainLoop loop) {
        this.windows = windows;
        this.loop = loop;
    }

    public void tap(int x, int y) {
        if (MenuKey.place(windows).filter(place -> place.contains(x, y)).isPresent()) {
            MenuKey.press(windows, loop);
        } else {
            press(x, y, TAP_MILLIS);
        }
    }

    public void longTap(int x, int y) {
        press(x, y, 2L * ViewConfiguration.getLongPressTimeout());
    }

    public void doubleTap(int x, int y) {
        tap(x, y);
        loop.runFor(2 * TAP_MILLIS);
        tap(x, y);
    }

    /** Moves in a straight line, and lifts while moving if it is to fling. */
    public void stroke(int x, int y, int toX, int toY, boolean fling) {
        down(x, y).ifPresent(touch -> {
            for (int step = 1; step <= STEPS; step++) {
                loop.runFor(STEP_MILLIS);
                touch.send(MotionEvent.ACTION_MOVE, x + (toX - x) * step / STEPS, y + (toY - y) * step / STEPS);
            }
            for (int rest = 0; !fling && rest < 3; rest++) {
                loop.runFor(REST_MILLIS / 3);
                touch.send(MotionEvent.ACTION_MOVE, toX, toY);
            }
            touch.send(MotionEvent.ACTION_UP, toX, toY);
        });
    }

    private void press(int x, int y, long millis) {
        down(x, y).ifPresent(touch -> {
            loop.runFor(millis);
            touch.send(MotionEvent.ACTION_UP, x, y);
        });
    }

    private Optional<Touch> down(int x, int y) {
        List<Window> open = windows.touchable();
        for (int i = open.size() - 1; i >= 0; i--) {
            Window window = open.get(i);
            var touch = new Touch(window);
            if (window.isModal() || window.frame().contains(x, y)) {
                touch.send(MotionEvent.ACTION_DOWN, x, y);
                return Optional.of(touch);
            }
            if (window.has(LayoutParams.FLAG_WATCH_OUTSIDE_TOUCH)) {
                touch.send(MotionEvent.ACTION_OUTSIDE, x, y);
            }
        }
        return Optional.empty();
    }

    private final class Touch {
        private final Window window;
        private final long downTime = loop.now();

        Touch(Window window) {
            this.window = window;
        }

        void send(int action, int x, int y) {
            var finger = new MotionEvent.PointerProperties();
            finger.id = 0;
            finger.toolType = MotionEvent.TOOL_TYPE_FINGER;
            var position = new MotionEvent.PointerCoords();
            position.x = x;
            position.y = y;
            position.pressure = 1;
            position.size = 1;
            MotionEvent event = MotionEvent.obtain(
                    downTime,
                    loop.now(),
                    action,
                    1,
                    new MotionEvent.PointerProperties[] {finger},
                    new MotionEvent.PointerCoords[] {position},
                    0,
                    0,
                    1,
                    1,
                    0,
                    0,
                    InputDevice.SOURCE_TOUCHSCREEN,
                    0);
            event.offsetLocation(-window.frame().left, -window.frame().top);
            loop.run(() -> window.deliver(event));
        }
    }
}
