package showrunner.trackers.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import showrunner.text.Excerpt;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSink;
import showrunner.trackers.Skipped;

/** Takes the records of one file or tracker, and hands each to the sink as an issue or as skipped. */
public final class Records {
    /** The longest description that any of the trackers accepts. */
    public static final int MAX_BODY = 1_048_576;

    private static final int MAX_TITLE = 1000;
    private static final int TITLE_FROM_BODY = 120;

    private final String origin;
    private final String tracker;
    private final FieldNames words;
    private final IssueFilter filter;
    private final IssueSink sink;
    private final Map<String, Integer> unnumbered = new HashMap<>();
    private @Nullable Skipped firstFault;
    private boolean anyReadable;
    private boolean datesNoted;

    /**
     * @param origin the file or tracker, for messages
     * @param tracker the tracker id of records that do not say where they came from
     */
    public Records(String origin, String tracker, FieldNames words, IssueFilter filter, IssueSink sink) {
        this.origin = origin;
        this.tracker = tracker;
        this.words = words;
        this.filter = filter;
        this.sink = sink;
    }

    public void accept(JsonNode record, long line) {
        if (!record.isObject()) {
            skip(line, Skipped.Reason.MALFORMED, "a plain value, where an issue should be");
            return;
        }
        Fields fields = new Fields(record, words);
        if (fields.first(Field.BODY).asText().length() > MAX_BODY) {
            skipAsTooLong(line);
            return;
        }
        Identity identity = Identity.of(fields, tracker);
        String body = Bodies.of(fields, identity.tracker());
        if (body.length() > MAX_BODY) {
            skipAsTooLong(line);
            return;
        }
        String title = title(fields, body);
        if (title.isEmpty() && body.isBlank()) {
            skip(line, Skipped.Reason.EMPTY, "no title or description");
            return;
        }
        IssueStanding standing = IssueStanding.of(fields, title, body, words);
        if (isPullRequest(fields, identity)) {
            body = TestInstructions.of(body, words).orElse("");
            if (body.isEmpty()) {
                skip(line, Skipped.Reason.PULL_REQUEST, "a pull request with no test instructions");
                return;
            }
            standing = ofPullRequest(fields, standing);
        }
        String number = identity.number().isEmpty() ? numberFrom(title) : identity.number();
        accept(
                new Issue(
                        identity.tracker(),
                        number,
                        identity.url(),
                        title,
                        body,
                        fields.list(Field.LABELS),
                        standing.kind(),
                        standing.state(),
                        standing.reason(),
                        date(fields, Field.CREATED, line),
                        date(fields, Field.UPDATED, line)),
                line);
    }

    public void accept(Issue issue, long line) {
        anyReadable = true;
        filter.objection(issue)
                .ifPresentOrElse(why -> skip(line, Skipped.Reason.FILTERED, why), () -> sink.issue(issue));
    }

    public void skip(long line, Skipped.Reason reason, String detail) {
        Skipped skipped = new Skipped(origin, line, reason, detail);
        anyReadable |= !skipped.faulty();
        if (firstFault == null && skipped.faulty()) {
            firstFault = skipped;
        }
        sink.skipped(skipped);
    }

    public void note(String text) {
        sink.note(origin + ": " + text);
    }

    /** The first fault, when there were records and every one was faulty. */
    public Optional<Skipped> nothingButFaults() {
        return anyReadable ? Optional.empty() : Optional.ofNullable(firstFault);
    }

    private void skipAsTooLong(long line) {
        skip(line, Skipped.Reason.TOO_LARGE, "the description is longer than " + MAX_BODY + " characters");
    }

    private static String title(Fields fields, String body) {
        String title = fields.text(Field.TITLE).replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return title.isEmpty() ? Excerpt.marked(firstWords(body), TITLE_FROM_BODY) : Excerpt.marked(title, MAX_TITLE);
    }

    /** The first line that is no heading, without its number or bullet. */
    private static String firstWords(String body) {
        return body.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("## "))
                .findFirst()
                .orElse("")
                .strip()
                .replaceFirst("^(?:\\d++[.)]|[-*]) ++", "");
    }

    private static boolean isPullRequest(Fields fields, Identity identity) {
        return fields.named("pullrequest").hasNonNull("url")
                || String.valueOf(identity.url()).matches(".*/pull/\\d+/?");
    }

    /** A pull request that was closed without being merged describes behaviour that the app never had. */
    private static IssueStanding ofPullRequest(Fields fields, IssueStanding standing) {
        boolean dropped = standing.state() == Issue.State.CLOSED
                && (fields.named("pullrequest").path("merged_at").isNull()
                        || fields.named("mergedat").isNull());
        return new IssueStanding(
                Issue.Kind.PULL_REQUEST, standing.state(), dropped ? Issue.CloseReason.NOT_PLANNED : standing.reason());
    }

    /** Made from the title rather than the row, so that it outlasts sorting the file and editing the description. */
    private String numberFrom(String title) {
        String hash = UUID.nameUUIDFromBytes(title.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, 10);
        int count = unnumbered.merge(hash, 1, Integer::sum);
        return count == 1 ? hash : hash + "-" + count;
    }

    private @Nullable Instant date(Fields fields, Field field, long line) {
        String text = fields.text(field);
        Optional<Instant> date = Dates.parse(text);
        if (date.isEmpty() && text.chars().anyMatch(Character::isDigit) && !datesNoted) {
            datesNoted = true;
            sink.note(origin + (line > 0 ? ":" + line : "") + ": cannot tell which day \"" + Excerpt.marked(text, 40)
                    + "\" is, so such issues are read with no date. Write dates as 2024-12-31.");
        }
        return date.orElse(null);
    }
}
