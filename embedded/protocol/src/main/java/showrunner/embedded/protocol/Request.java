package showrunner.embedded.protocol;

/**
 * One thing asked of the Android process. Positions are screen pixels; those that a verb does not use are {@link
 * #NOWHERE}.
 */
public record Request(Verb verb, int x, int y, int toX, int toY, String text) {
    public static final int NOWHERE = -1;

    /** What is asked. Only {@link #OBSERVE} and {@link #CAPTURE} are answered with a screen. */
    public enum Verb {
        /** Stops the app, restores every condition and launches it. */
        RESET,
        /** As {@link #RESET}, deleting the app's data on the way. */
        WIPE,
        TAP,
        LONG_TAP,
        DOUBLE_TAP,
        /** Moves a finger and rests it before lifting, so that content goes no further than the finger. */
        DRAG,
        FLING,
        TYPE,
        BACK,
        HOME,
        ENTER,
        LANDSCAPE,
        PORTRAIT,
        /** The text is a number of milliseconds. */
        WAIT,
        LAUNCH,
        /** The text is "true" or "false". */
        AIRPLANE_MODE,
        /** The text is "true" or "false". */
        DARK_MODE,
        /** The text is a factor. */
        FONT_SCALE,
        BACKGROUND,
        RESTART,
        OBSERVE,
        CAPTURE,
        HIDE_KEYBOARD,
        /** Stops the app. The text is a dex file in Base64 whose classes replace the APK's from now on, or empty. */
        REPLACE_CLASSES
    }

    public static Request of(Verb verb) {
        return of(verb, "");
    }

    public static Request of(Verb verb, String text) {
        return at(verb, NOWHERE, NOWHERE, text);
    }

    public static Request at(Verb verb, int x, int y, String text) {
        return new Request(verb, x, y, NOWHERE, NOWHERE, text);
    }
}
