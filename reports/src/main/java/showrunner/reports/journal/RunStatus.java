package showrunner.reports.journal;

/** How far a scenario was played. It says nothing about bugs: those are findings. */
public enum RunStatus {
    COMPLETED,
    /** A step could not be played, or an expectation could not be checked. */
    INCOMPLETE,
    /** The device, the model's service or the setup failed, or the command was stopped. */
    ERROR,
    /** Not played, because a budget ran out. */
    SKIPPED
}
