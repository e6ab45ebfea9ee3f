package showrunner.graph.build;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Row;
import showrunner.trackers.Issue;

/**
 * A report as its node holds it.
 *
 * @param kind {@link #ISSUE}, {@link #FINDING}, or "guide" for a manual's section or a pull request's test instructions
 * @param wish whether it gives steps but no oracles
 * @param time when it was reported, in seconds since 1970; 0 when unknown
 */
public record StoredReport(
        String source,
        String tracker,
        String number,
        String kind,
        String title,
        String body,
        String url,
        boolean closed,
        boolean wish,
        long time) {

    public static final String ISSUE = "issue";
    public static final String FINDING = "finding";
    private static final String GUIDE = "guide";

    /** The order of reading, which is also the order in which an update would meet them. */
    static final Comparator<StoredReport> OLDEST_FIRST = Comparator.comparingLong(StoredReport::time)
            .thenComparing(StoredReport::tracker)
            .thenComparingInt(entry -> entry.number().length())
            .thenComparing(StoredReport::number);

    static StoredReport of(Issue issue) {
        boolean guide = issue.kind() == Issue.Kind.DOCUMENT || issue.kind() == Issue.Kind.PULL_REQUEST;
        Instant reported = issue.created() == null ? issue.updated() : issue.created();
        return new StoredReport(
                issue.source(),
                issue.tracker(),
                issue.number(),
                guide ? GUIDE : ISSUE,
                issue.title(),
                issue.body(),
                Objects.requireNonNullElse(issue.url(), ""),
                issue.closed(),
                issue.featureRequest() || issue.notPlanned(),
                reported == null ? 0 : reported.getEpochSecond());
    }

    static StoredReport of(Row row) {
        return new StoredReport(
                row.text("source"),
                row.text("tracker"),
                row.text("number"),
                row.text("kind"),
                row.text("title"),
                row.text("body"),
                row.text("url"),
                row.flag("closed"),
                row.flag("wish"),
                row.number("time"));
    }

    /** A page of a manual or of release notes. A pull request has an address or a date, and a page has neither. */
    boolean isDocument() {
        return kind.equals(GUIDE) && url.isEmpty() && time == 0;
    }

    public String hash() {
        return Ids.of(kind, title, body, url, closed + " " + wish + " " + time);
    }

    Map<String, Object> properties() {
        return new HashMap<>(Map.ofEntries(
                Map.entry("source", source),
                Map.entry("tracker", tracker),
                Map.entry("number", number),
                Map.entry("kind", kind),
                Map.entry("title", title),
                Map.entry("body", body),
                Map.entry("url", url),
                Map.entry("closed", closed),
                Map.entry("wish", wish),
                Map.entry("time", time),
                Map.entry("hash", hash())));
    }
}
