package showrunner.language;

import java.util.Locale;

/** What a step asks for: the thirteen things a user does, then the device conditions. */
public enum Verb {
    TAP,
    LONG_TAP,
    DOUBLE_TAP,
    INPUT,
    /** The direction is where the wanted content lies; a target is what to scroll to, or in. */
    SCROLL,
    HOME,
    ENTER,
    LANDSCAPE,
    PORTRAIT,
    BACK,
    /** The direction is the way the finger moves. */
    SWIPE,
    /** The value is milliseconds, or null when the step gives no time; a target is what to wait for. */
    WAIT,
    LAUNCH,
    /** The value is "on" or "off". */
    AIRPLANE_MODE,
    /** The value is "on" or "off". */
    DARK_MODE,
    /** The value is a factor such as "1.5". */
    FONT_SCALE,
    /** Leave the app and return to it. */
    BACKGROUND,
    RESTART;

    /** The name in JSON and in prompts, such as "long-tap". */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
