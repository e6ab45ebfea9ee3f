package showrunner.device.remote;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.device.Point;

/**
 * The primitives of one way to reach a device. Each has a time-out, throws {@code DeviceException} when the device
 * fails, and {@code UnsupportedActionException} when it cannot be done faithfully.
 */
public interface Backend extends ScreenCapture, Settings {
    /** The place of a keyboard that shows and does not tell where. */
    Bounds ANYWHERE = new Bounds(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** The kinds of touch at one point. */
    enum Touch {
        TAP,
        LONG_TAP,
        DOUBLE_TAP
    }

    /** The keys that a step can press, with Android's codes. */
    enum Key {
        HOME(3),
        BACK(4),
        ENTER(66);

        private final int code;

        Key(int code) {
            this.code = code;
        }

        public int code() {
            return code;
        }
    }

    DeviceInfo info();

    /** What tells this device from others in later commands too; empty if its settings end with the session. */
    Optional<String> serial();

    void touch(Touch touch, Point at);

    /** Replaces the text of the field at the point, or of the focused one. */
    void type(@Nullable Point at, String text);

    void stroke(Stroke stroke);

    void press(Key key);

    /** Sends the app a key that means nothing, if it is in front, and waits some seconds at least for the answer. */
    void sendIdleKey();

    /** Where a touch would hit the on-screen keyboard; empty if that does not show. */
    List<Bounds> keyboard();

    void launch();

    void stop();

    /** Deletes the stopped app's data. */
    void wipe();

    /** Removes the app. Only for an app of our own. */
    void uninstall();

    /** What the app did since the last call. */
    List<DeviceEvent> events();

    void close();
}
