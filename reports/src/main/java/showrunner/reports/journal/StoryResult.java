package showrunner.reports.journal;

/** A play in one word. Unlike {@link RunStatus}, it tells a story that the app failed from one that was not played. */
public enum StoryResult {
    COMPLETED,
    /** An expectation was broken, or a defect blocked a step. */
    FAILED,
    /** A step could not be played, or an expectation could not be checked. */
    INCOMPLETE,
    ERROR,
    SKIPPED,
    /** The command was stopped or killed while it played. */
    INTERRUPTED,
    PLAYING
}
