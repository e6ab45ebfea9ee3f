package showrunner.cli.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.vision.display.DisplayIssue;

/**
 * An issue that the detector found, and what a model made of it.
 *
 * @param verdict null if no model was asked, as is the reason
 */
record FlaggedIssue(
        DisplayIssue issue,
        @Nullable Verdict verdict,
        @Nullable String reason) {
    enum Verdict {
        FAULT,
        NO_FAULT,
        CANNOT_TELL
    }

    FlaggedIssue(DisplayIssue issue) {
        this(issue, null, null);
    }

    boolean confirmed() {
        return verdict == Verdict.FAULT;
    }

    boolean dismissed() {
        return verdict == Verdict.NO_FAULT;
    }

    /** Where no model has decided, the detector's confidence does. */
    boolean fails(double leastConfidence) {
        return confirmed() || (!dismissed() && issue.confidence() >= leastConfidence);
    }

    List<Integer> sides() {
        return List.of(
                issue.box().left(),
                issue.box().top(),
                issue.box().right(),
                issue.box().bottom());
    }
}
