package showrunner.embedded.protocol;

/** Something that happened and that no screen shows. */
public record AppEvent(Kind kind, String text) {
    /** What happened. All but the last two are the app's doing. */
    public enum Kind {
        TOAST,
        CRASH,
        ANR,
        HANDOVER,
        LOG,
        /** A shortcoming of the device that did not stop the app. */
        NOTE,
        /** The app needed something that the device lacks, which may explain what it does next. The text names it. */
        LACK
    }
}
