package showrunner.graph.generate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.Knowledge;
import showrunner.graph.SimilarIssue;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Language;
import showrunner.graph.story.Stories;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.scenarios.Scenario;

/** Writes new scenarios by joining the graph's at the steps that they share. */
public final class ScenarioGenerator {
    private static final double ON_SUBJECT = 0.65;
    private static final int SIMILAR_ISSUES = 30;

    private final Queries graph;
    private final Knowledge knowledge;
    private final Language language;

    public ScenarioGenerator(Queries graph, Knowledge knowledge, Language language) {
        this.graph = graph;
        this.knowledge = knowledge;
        this.language = language;
    }

    /**
     * The same graph and brief give the same scenarios; fewer than were asked for when the graph has no more to give.
     *
     * @throws BadGraphInputException when it has none to give
     */
    public List<GeneratedScenario> generate(ScenarioRequest brief) {
        List<Story> stories = new Stories(graph).all();
        List<Scenario> known =
                Stream.concat(brief.played().stream(), brief.written().stream()).toList();
        List<Set<String>> told = stepIds(known);
        var odds = new Odds(stories, told.subList(0, brief.played().size()), brief.seed());
        var season = new Season(stories, told, odds, language);
        Predicate<Story> onSubject = onSubject(brief.about());
        List<GeneratedScenario> scenarios = season.write(brief.count(), onSubject);
        if (!scenarios.isEmpty()) {
            return scenarios;
        }
        long usable = season.count(story -> true);
        if (usable > 1 && season.count(onSubject) == 0) {
            throw new BadGraphInputException(
                    "No scenario of the graph is about \"" + brief.about() + "\". Try other words, or kg search.");
        }
        throw new BadGraphInputException(
                ("The graph is too small to generate from: %d of its %d scenarios can be followed, and no two of them"
                                + " join into a new story%s. Add more issues with kg build.")
                        .formatted(usable, stories.size(), brief.about().isBlank() ? "" : " on that subject"));
    }

    private Predicate<Story> onSubject(String about) {
        if (about.isBlank()) {
            return story -> true;
        }
        Set<String> similar = knowledge.similar(about, SIMILAR_ISSUES).stream()
                .map(SimilarIssue::source)
                .collect(Collectors.toSet());
        return story -> similar.contains(story.source())
                || language.cover(
                                about,
                                language.terms(story.steps().stream()
                                        .map(StoryStep::text)
                                        .toList()))
                        >= ON_SUBJECT;
    }

    /** Each scenario as the graph's steps that it takes. */
    private List<Set<String>> stepIds(List<Scenario> scenarios) {
        var app = new AppName(Header.read(graph).app());
        Map<String, String> keys = new HashMap<>();
        scenarios.forEach(scenario -> scenario.steps()
                .forEach(step -> keys.computeIfAbsent(
                        step.text(),
                        text -> language.meanings().of(app.generalise(text)).key())));
        Map<String, String> ids = new HashMap<>();
        for (Row step : graph.run("steps-by-key", Map.of("keys", List.copyOf(keys.values())))) {
            step.texts("keys").forEach(key -> ids.put(key, step.text("id")));
        }
        return scenarios.stream()
                .map(scenario -> scenario.steps().stream()
                        .flatMap(step -> Stream.ofNullable(ids.get(keys.get(step.text()))))
                        .collect(Collectors.toSet()))
                .toList();
    }
}
