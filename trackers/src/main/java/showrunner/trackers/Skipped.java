package showrunner.trackers;

/**
 * A record that gave no issue.
 *
 * @param origin the file, or the source id of a live issue
 * @param line where the record starts, from 1; 0 when it has no line
 */
public record Skipped(String origin, long line, Reason reason, String detail) {
    public enum Reason {
        MALFORMED,
        TOO_LARGE,
        /** It has neither a title nor a description. */
        EMPTY,
        /** A pull request with no test instructions. */
        PULL_REQUEST,
        /** Left out by the {@link IssueFilter}. */
        FILTERED
    }

    /** Whether something is wrong with the record, so that it deserves a line of its own in a summary. */
    public boolean faulty() {
        return reason != Reason.PULL_REQUEST && reason != Reason.FILTERED;
    }

    /** Such as {@code bugs.csv:7: no title or description}. */
    public String message() {
        return origin + (line > 0 ? ":" + line : "") + ": " + detail;
    }
}
