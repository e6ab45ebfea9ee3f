package showrunner.graph.story;

/** The part that a step plays in a story. */
public enum Role {
    /** Asks for no action: an observation, or what somebody else does. */
    REMARK,
    LAUNCH,
    /** Done to the device and not to a control: rotating, going back, waiting. */
    DEVICE,
    /** Goes to a named place: "Open the settings". */
    NAVIGATION,
    /** Works one control: "Tap Save". */
    GESTURE,
    /** Says what to achieve and not how: "Send a photo". */
    TASK;

    /** Whether the step says where to touch. */
    public boolean isFine() {
        return this == NAVIGATION || this == GESTURE;
    }

    /** Whether the step works the app's own controls. */
    public boolean isInApp() {
        return isFine() || this == TASK;
    }
}
