package showrunner.graph.retrieval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.Hit;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.story.Language;
import showrunner.graph.story.Stories;

/** Looks inside the graph, for people and benchmarks. Thread-safe. */
public final class GraphSearch {
    private static final double LEAST_FIT = 0.3;
    private static final int MOST_OUTCOMES = 200;
    private static final int MOST_SHOWN = 25;

    private final Queries graph;
    private final Stories stories;
    private final StepFinder steps;
    private final IssueFinder issues;
    private final Embeddings embeddings;
    private final Language language;

    GraphSearch(
            Queries graph,
            Stories stories,
            StepFinder steps,
            IssueFinder issues,
            Embeddings embeddings,
            Language language) {
        this.graph = graph;
        this.stories = stories;
        this.steps = steps;
        this.issues = issues;
        this.embeddings = embeddings;
        this.language = language;
    }

    /** The steps that fit a text, best first. */
    public List<StepView> steps(String text, int limit) {
        // Some matches may be steps that no report uses any more.
        return views(steps.find(text, LEAST_FIT, limit + 3)).stream()
                .limit(limit)
                .toList();
    }

    public Optional<StepView> step(String id) {
        return views(List.of(new StepMatch(id, 1))).stream().findFirst();
    }

    /** The sources of the issues closest to a report, whose first line is its title; weak matches too. */
    public List<String> issues(String text, Ranking ranking, int limit) {
        return issues.rank(text, ranking, limit).stream().map(Hit::id).toList();
    }

    private List<StepView> views(List<StepMatch> matches) {
        List<String> ids = matches.stream().map(StepMatch::id).toList();
        Map<String, Row> uses = graph.run("step-uses", Map.of("steps", ids)).stream()
                .collect(Collectors.toMap(row -> row.text("id"), row -> row));
        List<Row> neighbours = graph.run("neighbours", Map.of("steps", ids));
        List<ReportedOutcome> outcomes = ReportedOutcome.after(graph, stories, ids, MOST_OUTCOMES);
        List<StepView> views = new ArrayList<>();
        for (StepMatch match : matches) {
            Row use = uses.get(match.id());
            if (use != null) {
                Map<Boolean, List<ReportedOutcome>> byFailure = outcomes.stream()
                        .filter(outcome -> outcome.step().equals(match.id()))
                        .collect(Collectors.partitioningBy(ReportedOutcome::failure));
                views.add(new StepView(
                        match.id(),
                        use.text("text"),
                        match.fit(),
                        commonFirst(use.texts("wordings")),
                        use.texts("sources"),
                        neighbours(neighbours, match.id(), false),
                        neighbours(neighbours, match.id(), true),
                        statements(use.text("text"), byFailure.getOrDefault(false, List.of())),
                        statements(use.text("text"), byFailure.getOrDefault(true, List.of()))));
            }
        }
        return views;
    }

    private static List<String> commonFirst(List<String> wordings) {
        Map<String, Long> counts =
                wordings.stream().collect(Collectors.groupingBy(text -> text, Collectors.counting()));
        return counts.keySet().stream()
                .sorted(Comparator.comparing((String text) -> -counts.getOrDefault(text, 0L))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private static List<StepView.Neighbour> neighbours(List<Row> rows, String step, boolean later) {
        return rows.stream()
                .filter(row -> row.text("step").equals(step) && row.flag("later") == later)
                .map(row -> new StepView.Neighbour(row.text("id"), row.text("text"), row.count("count")))
                .sorted(Comparator.comparingInt(StepView.Neighbour::count)
                        .reversed()
                        .thenComparing(StepView.Neighbour::text))
                .limit(MOST_SHOWN)
                .toList();
    }

    /** The fewer things an outcome depends on, the more it says about the step itself. */
    private List<StepView.Statement> statements(String step, List<ReportedOutcome> outcomes) {
        long newest = ReportedOutcome.newest(outcomes);
        Map<String, Ranked> best = new LinkedHashMap<>();
        outcomes.stream()
                .map(outcome -> new Ranked(
                        outcome,
                        outcome.muted()
                                ? 0
                                : outcome.worth(language, newest)
                                        * outcome.bearingOn(embeddings.of(step))
                                        / (1
                                                + 0.1
                                                        * RunState.background(outcome)
                                                                .size())))
                .sorted(Comparator.comparingDouble(Ranked::score).reversed())
                .forEachOrdered(ranked -> best.putIfAbsent(ranked.outcome().id(), ranked));
        return best.values().stream()
                .map(ranked -> new StepView.Statement(
                        ranked.outcome().id(),
                        ranked.outcome().text(),
                        ranked.sources(outcomes),
                        ranked.outcome().muted(),
                        ranked.outcome().rejections()))
                .toList();
    }
}
