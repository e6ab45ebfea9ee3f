package showrunner.checks.findings;

/** The ways in which a model may say that something is wrong. However it words a bug, the sort stays. */
public enum FaultSort {
    ERROR_MESSAGE,
    NO_EFFECT,
    WRONG_SCREEN,
    MISSING,
    LEFT_OVER,
    WRONG_ORDER,
    WRONG_STATE,
    WRONG_VALUE,
    WORDING,
    OVERLAP,
    CUT_OFF,
    UNREADABLE,
    OTHER
}
