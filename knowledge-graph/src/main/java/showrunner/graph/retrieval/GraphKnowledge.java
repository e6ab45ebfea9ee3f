package showrunner.graph.retrieval;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.Hint;
import showrunner.graph.Knowledge;
import showrunner.graph.KnownReport;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.graph.Route;
import showrunner.graph.SimilarIssue;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.Stories;
import showrunner.graph.story.Story;

/** The knowledge of a real graph. */
public final class GraphKnowledge implements Knowledge {
    private static final double LEAST_FIT_FOR_NEXT = 0.7;
    private static final int ENTRIES_FOR_NEXT = 4;

    private final Queries graph;
    private final Language language;
    private final Stories stories;
    private final StepFinder steps;
    private final RouteFinder routes;
    private final OracleFinder oracles;
    private final IssueFinder issues;
    private final GraphSearch search;
    private volatile @Nullable AppName app;

    public GraphKnowledge(Queries graph, SearchIndex index, Embeddings embeddings, Language language) {
        this.graph = graph;
        this.language = language;
        stories = new Stories(graph);
        steps = new StepFinder(index, embeddings, language, this::app);
        routes = new RouteFinder(stories, index, steps, language);
        oracles = new OracleFinder(graph, stories, steps, embeddings, language);
        issues = new IssueFinder(graph, index, embeddings, language);
        search = new GraphSearch(graph, stories, steps, issues, embeddings, language);
    }

    private AppName app() {
        AppName known = app;
        if (known == null) {
            known = new AppName(Header.read(graph).app());
            app = known;
        }
        return known;
    }

    public GraphSearch search() {
        return search;
    }

    @Override
    public List<Route> routes(String step, int limit) {
        return routes.find(step, limit);
    }

    @Override
    public Oracles oracles(OracleQuery query) {
        return oracles.find(query);
    }

    @Override
    public List<Hint> nextSteps(String step, int limit) {
        Map<String, Double> fits = steps.find(step, LEAST_FIT_FOR_NEXT, ENTRIES_FOR_NEXT).stream()
                .collect(Collectors.toMap(StepMatch::id, StepMatch::fit));
        Map<String, Hint> best = new LinkedHashMap<>();
        graph.run("neighbours", Map.of("steps", List.copyOf(fits.keySet()))).stream()
                .filter(row -> row.flag("later"))
                .map(row -> new Hint(
                        row.text("id"),
                        row.text("text"),
                        row.texts("scenarios").stream()
                                .map(Story::sourceOf)
                                .distinct()
                                .toList(),
                        List.of(),
                        fits.getOrDefault(row.text("step"), 0.0) * (1 - 0.5 / row.count("count"))))
                .sorted(Comparator.comparingDouble(Hint::score).reversed().thenComparing(Hint::id))
                .forEachOrdered(hint -> best.putIfAbsent(hint.id(), hint));
        return best.values().stream()
                .filter(hint -> !language.parser().parse(hint.text()).isEmpty())
                .limit(Math.max(0, limit))
                .toList();
    }

    @Override
    public List<SimilarIssue> similar(String text, int limit) {
        return issues.similar(text, limit);
    }

    @Override
    public Optional<KnownReport> report(String numberOrSource) {
        String name = numberOrSource.strip();
        List<Row> found = graph.run("report", Map.of("name", name, "number", name.replaceFirst("^#", "")));
        if (found.size() > 1 && !found.get(0).text("source").equals(name)) {
            throw new BadGraphInputException("Several trackers have an issue " + name + ". Name one of: "
                    + found.stream().map(row -> row.text("source")).collect(Collectors.joining(", ")));
        }
        return found.stream()
                .findFirst()
                .map(row -> new KnownReport(
                        row.text("source"), row.text("title"), row.text("body"), row.text("url"), row.flag("closed")));
    }

    @Override
    public List<String> values(String field, int limit) {
        return graph.run("typing-scenarios").stream()
                .map(stories::of)
                .sorted(Story.NEWEST_FIRST)
                .flatMap(story -> story.steps().stream())
                .flatMap(step -> step.typed().entrySet().stream())
                .filter(typed -> language.overlap(field, typed.getKey()) >= 0.5)
                .map(Map.Entry::getValue)
                .distinct()
                .limit(Math.max(0, limit))
                .toList();
    }

    @Override
    public List<List<String>> stepSequences() {
        Map<String, String> names = new HashMap<>();
        graph.run("step-names").forEach(row -> names.put(row.text("id"), row.text("text")));
        return stories.all().stream()
                .map(story -> story.steps().stream()
                        .filter(step -> step.role() != Role.REMARK)
                        .map(step -> names.getOrDefault(step.id(), step.text()))
                        .toList())
                .filter(sequence -> !sequence.isEmpty())
                .toList();
    }
}
