package showrunner.trackers;

/** Receives what a source reads. */
@FunctionalInterface
public interface IssueSink {
    void issue(Issue issue);

    default void skipped(Skipped skipped) {}

    /** Once the issues so far are stored, a later read may start from this cursor. */
    default void checkpoint(String cursor) {}

    /** The share that has been read, from 0 to 1, where the source can tell. */
    default void progress(double share) {}

    /** Something the user should hear of now, such as a wait for a rate limit. */
    default void note(String text) {}
}
