package showrunner.device;

/**
 * Something the app under test did that a settled screen does not show.
 *
 * @param text a toast's words, a stack trace, an ANR's reason, or one line of the log
 */
public record DeviceEvent(Kind kind, String text) {
    /** What happened. */
    public enum Kind {
        TOAST,
        /** An uncaught exception; the text is the stack trace as Java prints it. */
        CRASH,
        NATIVE_CRASH,
        ANR,
        /** The app handed over to another app, such as a browser or a share sheet. */
        HANDOVER,
        LOG,
        /**
         * The app asked for something that phones have and this device lacks, such as "Google Play services". What then
         * goes wrong on that screen is not held against the app.
         */
        LACK;

        /** Whether the app crashed or froze. */
        public boolean fatal() {
            return this == CRASH || this == NATIVE_CRASH || this == ANR;
        }
    }

    /** Whether the device dropped what the app stored, which any later screen may miss. Its text begins "a store for". */
    public boolean losesData() {
        return kind == Kind.LACK && text.startsWith("a store for");
    }
}
