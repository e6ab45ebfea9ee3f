package showrunner.trackers;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One report, the same in shape whatever tracker or file it came from.
 *
 * @param tracker such as {@code github:o/r}; a file's name when the record does not say where it came from
 * @param number its number or key there, such as {@code 12} or {@code APP-7}
 * @param url an http or https address
 * @param body Markdown with line feeds; empty when there is none
 */
public record Issue(
        String tracker,
        String number,
        @Nullable String url,
        String title,
        String body,
        List<String> labels,
        Kind kind,
        State state,
        CloseReason closeReason,
        @Nullable Instant created,
        @Nullable Instant updated) {
    public Issue {
        labels = List.copyOf(labels);
    }

    public enum Kind {
        /** A bug report, or an issue that does not say what it is. */
        REPORT,
        FEATURE_REQUEST,
        /** The body is the test instructions of a pull request, and nothing else of it. */
        PULL_REQUEST,
        /** A section of a manual. */
        DOCUMENT
    }

    public enum State {
        OPEN,
        CLOSED
    }

    public enum CloseReason {
        /** Still open, or the tracker does not say. */
        NONE,
        COMPLETED,
        /** The team will not act: invalid, as designed, cannot be reproduced, will not be fixed. */
        NOT_PLANNED,
        DUPLICATE
    }

    /** The id by which it is cited: {@code github:o/r#12} or {@code bugs.csv#APP-7}. */
    public String source() {
        return tracker + "#" + number;
    }

    public boolean closed() {
        return state == State.CLOSED;
    }

    public boolean featureRequest() {
        return kind == Kind.FEATURE_REQUEST;
    }

    public boolean notPlanned() {
        return closeReason == CloseReason.NOT_PLANNED;
    }
}
