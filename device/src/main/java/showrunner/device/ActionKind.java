package showrunner.device;

import java.util.Locale;

/** The thirteen things a user does, then the device conditions that a step can ask for. */
public enum ActionKind {
    TAP,
    LONG_TAP,
    DOUBLE_TAP,
    /** Focuses the field at the point and replaces its text with the value. With no point, the focused field. */
    INPUT,
    /** The direction is where the wanted content lies. */
    SCROLL,
    HOME,
    ENTER,
    LANDSCAPE,
    PORTRAIT,
    BACK,
    /** The direction is the way the finger moves. */
    SWIPE,
    /** Lets the value's number of milliseconds pass. */
    WAIT,
    /** Brings the app to the front as its launcher icon does, starting it if it is not running. */
    LAUNCH,
    /** The value is "on" or "off". */
    AIRPLANE_MODE,
    /** The value is "on" or "off". */
    DARK_MODE,
    /** The value is a factor such as "1.5". */
    FONT_SCALE,
    /** Sends the app to the background and returns to it. */
    BACKGROUND,
    /** Kills the app and starts it again, keeping its data. */
    RESTART;

    /** The name in JSON and in prompts, such as "long-tap". */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
