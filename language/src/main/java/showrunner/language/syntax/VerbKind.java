package showrunner.language.syntax;

/** Verbs that are read alike. {@code verbs.txt} lists the members of each kind. */
public enum VerbKind {
    TOUCH,
    LONG_TOUCH,
    DOUBLE_TOUCH,
    CHOOSE,
    GO,
    USE,
    TYPE,
    FILL,
    SEARCH,
    SET,
    TURN_ON,
    TURN_OFF,
    SCROLL,
    SWIPE,
    ROTATE,
    WAIT,
    LAUNCH,
    KILL,
    LEAVE,
    RETURN,
    CREATE,
    RENAME,
    LOG_IN,
    /** Names the control that does it: "delete", "share". */
    COMMAND,
    /** Looks and does nothing: "notice", "verify". */
    OBSERVE,
    /** Happens outside the app's screens: "install", "receive". */
    OUTSIDE,
    /** On no list, but placed as an imperative is. */
    UNKNOWN;

    /** Whether only a person does this, so that it is an action in whatever form it is written. */
    public boolean isGesture() {
        return switch (this) {
            case TOUCH, LONG_TOUCH, DOUBLE_TOUCH, CHOOSE, TYPE, FILL, SCROLL, SWIPE, ROTATE -> true;
            default -> false;
        };
    }
}
