package showrunner.graph.build;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Store;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;
import showrunner.trackers.Skipped;

/** Stores one source's new and changed issues, marked unread, and only then the cursor that lies behind them. */
final class Intake implements IssueSink {
    /** Reports in one transaction. */
    static final int BATCH = 500;

    /** Neo4j refuses keys of more than about 8,000 bytes. */
    private static final int LONGEST_SOURCE = 1_000;

    /** What tells whether an issue that comes again is news. */
    record Version(String hash, long updated) {
        boolean supersedes(Version known) {
            return !hash.equals(known.hash) && (updated == 0 || updated >= known.updated);
        }
    }

    private final Store store;
    private final IssueSource source;
    private final BuildListener listener;
    private final Map<String, Issue> waiting = new LinkedHashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private @Nullable String cursor;

    Intake(Store store, IssueSource source, BuildListener listener) {
        this.store = store;
        this.source = source;
        this.listener = listener;
    }

    private Map<String, Version> storedVersions() {
        Map<String, Version> versions = new HashMap<>();
        store.run("report-versions", Map.of("sources", List.copyOf(waiting.keySet())))
                .forEach(row -> versions.put(row.text("source"), new Version(row.text("hash"), row.number("updated"))));
        return versions;
    }

    void run() {
        // A file is read whole, and a fresh server takes a third of a second over each new query.
        cursor = source instanceof Prefetched ? null : storedCursor();
        source.read(cursor, this);
        flush();
    }

    private @Nullable String storedCursor() {
        return store.run("cursor", Map.of("name", source.name())).stream()
                .map(row -> row.text("cursor"))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(null);
    }

    @Override
    public void issue(Issue issue) {
        if (issue.source().length() > LONGEST_SOURCE) {
            skipped(new Skipped(
                    source.name(), 0, Skipped.Reason.TOO_LARGE, "an issue's id has more than 1,000 characters"));
            return;
        }
        seen.add(issue.source());
        waiting.merge(issue.source(), issue, (first, second) -> updated(second) >= updated(first) ? second : first);
    }

    @Override
    public void skipped(Skipped record) {
        skipped.add(record);
    }

    @Override
    public void checkpoint(String reached) {
        cursor = reached;
        listener.progress("Fetching " + source.name() + ": " + seen.size() + " issues", 0);
        flush();
    }

    @Override
    public void progress(double share) {
        listener.progress("Reading " + source.name(), share);
    }

    @Override
    public void note(String text) {
        listener.note(text);
    }

    int read() {
        return seen.size();
    }

    List<Skipped> skipped() {
        return skipped;
    }

    private void flush() {
        Map<String, Version> known = storedVersions();
        List<Map<String, Object>> news = new ArrayList<>();
        for (Issue issue : waiting.values()) {
            StoredReport entry = StoredReport.of(issue);
            var version = new Version(entry.hash(), updated(issue));
            Version stored = known.get(entry.source());
            if (stored == null || version.supersedes(stored)) {
                Map<String, Object> properties = entry.properties();
                properties.put("updated", version.updated());
                news.add(properties);
            }
        }
        waiting.clear();
        Lists.partition(news, BATCH).forEach(store::addReports);
        // An export that was moved or renamed is the same source, and its skipped records count once.
        String tracker =
                cursor == null ? Ids.of(seen.stream().sorted().findFirst().orElse("")) : source.name();
        store.write(graph -> graph.run(
                "store-source",
                Map.of("name", tracker, "cursor", Objects.requireNonNullElse(cursor, ""), "skipped", skipped.size())));
    }

    private static long updated(Issue issue) {
        return issue.updated() == null ? 0 : issue.updated().getEpochSecond();
    }
}
