package showrunner.benchmarks.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.build.BuildListener;
import showrunner.graph.retrieval.Ranking;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.storage.Disk;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSource;
import showrunner.trackers.IssueSources;

/** How often a report's duplicate is among the issues that each ranking puts first. */
public final class Duplicates {
    private Duplicates() {}

    /** Takes the data folder. */
    public static void main(String[] arguments) throws IOException {
        Path trackers = Path.of(arguments[0], "trackers");
        IssueSource export = IssueSources.open(trackers.resolve("seamonkey-reports.jsonl"), IssueFilter.ALL);
        Map<String, Issue> issues = export.readAll().stream().collect(Collectors.toMap(Issue::number, issue -> issue));
        Map<Issue, Set<String>> duplicates = new LinkedHashMap<>();
        for (String line : Files.readAllLines(trackers.resolve("seamonkey-duplicates.csv"))) {
            List<Issue> group = Stream.of(line.split("\\D+", -1))
                    .flatMap(number -> Stream.ofNullable(issues.get(number)))
                    .toList();
            for (Issue one : group) {
                group.stream()
                        .filter(other -> !other.equals(one))
                        .forEach(other -> duplicates
                                .computeIfAbsent(one, key -> new HashSet<>())
                                .add(other.source()));
            }
        }
        Path folder = Files.createTempDirectory("showrunner-benchmark");
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = KnowledgeGraph.open(GraphSettings.embedded(folder), embedder)) {
            graph.build(List.of(export), BuildListener.SILENT);
            for (Ranking ranking : Ranking.values()) {
                System.out.printf(
                        "%s: first %d, among five %d, of %d reports with a duplicate%n",
                        ranking,
                        found(graph, duplicates, ranking, 1),
                        found(graph, duplicates, ranking, 5),
                        duplicates.size());
            }
        }
        Disk.delete(folder);
    }

    private static long found(KnowledgeGraph graph, Map<Issue, Set<String>> duplicates, Ranking ranking, int among) {
        return duplicates.entrySet().stream()
                .filter(known -> {
                    Issue issue = known.getKey();
                    return graph.search().issues(issue.title() + "\n" + issue.body(), ranking, among + 1).stream()
                            .filter(source -> !source.equals(issue.source()))
                            .limit(among)
                            .anyMatch(known.getValue()::contains);
                })
                .count();
    }
}
