package showrunner.embedded.protocol;

/** Something that happened and that no screen shows. */
public record AppEvent(Kind kind, String text) {
    /** What happened. All but the last are the app's doing. */
    public enum Kind {
        TOAST,
        CRASH,
        ANR,
        HANDOVER,
        LOG,
        /** A shortcoming of the device that did not stop the app. */
        NOTE
    }
}
