package showrunner.graph.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.story.AppName;
import showrunner.scenarios.DocumentStructurer;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;

/** The reports that are stored but not yet read, and what their trackers teach about reading them. */
final class Backlog {
    /** Enough reports for a template to show itself by repetition. */
    private static final int CORPUS = 1_500;

    private final Queries graph;
    private final List<StoredReport> entries = new ArrayList<>();

    private final Map<String, List<String>> corpora = new TreeMap<>();

    Backlog(Queries graph, boolean withModel) {
        this.graph = graph;
        for (Row row : graph.run("unread-reports", Map.of("withModel", withModel))) {
            entries.add(StoredReport.of(row));
        }
        entries.sort(StoredReport.OLDEST_FIRST);
        entries.stream()
                .collect(Collectors.groupingBy(StoredReport::tracker))
                .forEach((tracker, unread) -> corpora.put(tracker, corpus(tracker, unread)));
    }

    private List<String> corpus(String tracker, List<StoredReport> unread) {
        Map<String, String> bodies = new LinkedHashMap<>();
        unread.forEach(entry -> bodies.put(entry.source(), entry.body()));
        if (bodies.size() < CORPUS) {
            graph.run("recent-bodies", Map.of("tracker", tracker, "limit", CORPUS - bodies.size()))
                    .forEach(row -> bodies.putIfAbsent(row.text("source"), row.text("body")));
        }
        return List.copyOf(bodies.values());
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    AppName appName() {
        List<String> bodies = corpora.values().stream().flatMap(List::stream).toList();
        // From every year, since an app may have been renamed.
        int stride = 1 + bodies.size() / (3 * CORPUS);
        return AppName.learn(IntStream.iterate(0, i -> i < bodies.size(), i -> i + stride)
                .mapToObj(bodies::get)
                .toList());
    }

    /** Oldest first. */
    List<Reading> read(GuideReader guides) {
        Map<String, ReportReader> readers = new HashMap<>();
        corpora.forEach((tracker, bodies) -> readers.put(tracker, ReportReader.forCorpus(bodies)));
        var files = new ScenarioFiles(Map.of(), DocumentStructurer.NONE);
        return entries.parallelStream()
                .map(entry -> new Reading(
                        entry,
                        files.written(entry.body(), entry.source())
                                .map(scenario -> report(entry.title(), scenario))
                                .orElseGet(() -> {
                                    ReportReader reader = Objects.requireNonNull(readers.get(entry.tracker()));
                                    return entry.isDocument()
                                            ? guides.read(entry, reader)
                                            : reader.read(entry.title(), entry.body());
                                })))
                .toList();
    }

    /** A test case is taken at its word. */
    private static Report report(String title, Scenario scenario) {
        return new Report(title, scenario.preconditions(), scenario.steps(), scenario.expected(), scenario.actual());
    }
}
