package showrunner.trackers;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which issues to read. Labels match in any letter case. An issue with no date passes the dates.
 *
 * @param labels keep issues that have any of these; empty keeps all
 * @param excludedLabels leave out issues that have any of these
 * @param since keep issues that were last changed at or after this
 * @param until keep issues that were created before this
 */
public record IssueFilter(
        List<String> labels,
        List<String> excludedLabels,
        @Nullable Instant since,
        @Nullable Instant until) {
    public static final IssueFilter ALL = new IssueFilter(List.of(), List.of(), null, null);

    public IssueFilter {
        labels = List.copyOf(labels);
        excludedLabels = List.copyOf(excludedLabels);
        if (since != null && until != null && !since.isBefore(until)) {
            throw new BadSourceException(
                    "The dates are the wrong way round: " + since + " is not before " + until + ".");
        }
    }

    /** Why the issue is left out, or empty when it is kept. */
    public Optional<String> objection(Issue issue) {
        Instant changed = issue.updated() == null ? issue.created() : issue.updated();
        if (!labels.isEmpty() && !hasAny(issue, labels)) {
            return Optional.of("has none of the wanted labels");
        }
        if (hasAny(issue, excludedLabels)) {
            return Optional.of("has an excluded label");
        }
        if (since != null && changed != null && changed.isBefore(since)) {
            return Optional.of("last changed before " + since);
        }
        if (until != null && issue.created() != null && !issue.created().isBefore(until)) {
            return Optional.of("created after " + until);
        }
        return Optional.empty();
    }

    private static boolean hasAny(Issue issue, List<String> wanted) {
        return issue.labels().stream().anyMatch(label -> wanted.stream().anyMatch(label::equalsIgnoreCase));
    }
}
