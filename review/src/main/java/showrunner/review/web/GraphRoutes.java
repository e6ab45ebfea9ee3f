package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.NotFoundResponse;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.retrieval.StepView;
import showrunner.graph.story.Story;
import showrunner.reports.text.Links;

/** The steps of the graph. */
final class GraphRoutes {
    private static final int MATCHES = 12;

    /** @param count the reports that take this step */
    private record Match(String id, String text, int count) {}

    private record Step(StepView step, Map<String, String> links) {}

    private final LazyGraph graph;

    GraphRoutes(LazyGraph graph) {
        this.graph = graph;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/graph", request -> Replies.json(request, graph.ask(KnowledgeGraph::stats)));
        routes.get("/api/steps", request -> {
            String words = Replies.parameter(request, "words");
            Replies.json(request, graph.ask(open -> words.isBlank() ? commonest(open) : matches(open, words)));
        });
        routes.get("/api/steps/{id}", request -> Replies.json(request, step(request.pathParam("id"))));
    }

    private static List<Match> matches(KnowledgeGraph open, String words) {
        return open.search().steps(words, MATCHES).stream()
                .map(step -> new Match(step.id(), step.text(), step.sources().size()))
                .toList();
    }

    /** Somewhere to start from, before anything is searched for. */
    private static List<Match> commonest(KnowledgeGraph open) {
        Map<String, Match> steps = new LinkedHashMap<>();
        for (Story story : open.stories()) {
            Set<String> taken = new HashSet<>();
            story.steps().stream()
                    .filter(step -> taken.add(step.id()))
                    .forEach(step -> steps.merge(
                            step.id(),
                            new Match(step.id(), step.text(), 1),
                            (known, again) -> new Match(known.id(), known.text(), known.count() + 1)));
        }
        return steps.values().stream()
                .sorted(Comparator.comparingInt(Match::count).reversed())
                .limit(MATCHES)
                .toList();
    }

    private Step step(String id) {
        StepView step = graph.ask(open -> open.search().step(id))
                .orElseThrow(() -> new NotFoundResponse("The graph has no such step."));
        Map<String, String> links = new HashMap<>(Links.ofSources(step.sources()));
        Stream.concat(step.oracles().stream(), step.failures().stream())
                .forEach(statement -> links.putAll(Links.ofSources(statement.sources())));
        return new Step(step, links);
    }
}
