package showrunner.graph.retrieval;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import showrunner.graph.Route;
import showrunner.graph.index.EntryKind;
import showrunner.graph.index.Hit;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.story.Language;
import showrunner.graph.story.Stories;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;

/** Finds the finer steps by which reporters reached a goal. */
final class RouteFinder {
    private static final double LEAST_FIT = 0.75;
    private static final int ENTRIES = 6;
    private static final int STORIES_OF_A_STEP = 20;
    private static final int STORIES_BY_WORDS = 20;

    private final Stories stories;
    private final SearchIndex index;
    private final StepFinder steps;
    private final Language language;

    RouteFinder(Stories stories, SearchIndex index, StepFinder steps, Language language) {
        this.stories = stories;
        this.index = index;
        this.steps = steps;
        this.language = language;
    }

    /** A story names its own items, which no reporter had, so a step that finds nothing is tried without them. */
    List<Route> find(String step, int limit) {
        List<Route> routes = findAsWorded(step, limit);
        String general = language.withoutNames(step);
        return routes.isEmpty()
                        && !general.equals(step)
                        && !language.subject(general).terms().isEmpty()
                ? findAsWorded(general, limit)
                : routes;
    }

    private List<Route> findAsWorded(String step, int limit) {
        Map<String, Double> fits =
                steps.find(step, LEAST_FIT, ENTRIES).stream().collect(Collectors.toMap(StepMatch::id, StepMatch::fit));
        List<String> worded = index.byWords(EntryKind.STORIES, step, STORIES_BY_WORDS).stream()
                .map(Hit::id)
                .toList();
        var goal = new PassageFinder(step, fits, language);
        List<Passage> passages = stories.around(fits.keySet(), STORIES_OF_A_STEP, worded).stream()
                .sorted(Story.NEWEST_FIRST)
                .flatMap(story -> goal.in(story).stream())
                .toList();
        long newest = passages.isEmpty() ? 0 : passages.get(0).story().time();
        return passages.stream()
                .collect(Collectors.groupingBy(Passage::stepIds, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(alike -> route(step, alike, fits, newest))
                .sorted(Comparator.comparingDouble(Route::score).reversed())
                .limit(Math.max(0, limit))
                .toList();
    }

    /** A way that several reporters took outranks one that only one did, and a way of gestures one that ends vaguely. */
    private static Route route(String goal, List<Passage> alike, Map<String, Double> fits, long newest) {
        Passage latest = alike.get(0);
        List<String> sources = alike.stream()
                .map(passage -> passage.story().source())
                .distinct()
                .toList();
        double support = 1 - 0.15 / sources.size();
        double fineness = latest.steps().stream().allMatch(step -> step.role().isFine()) ? 1 : 0.8;
        String named = latest.steps().stream()
                .filter(step -> fits.containsKey(step.id()))
                .map(StoryStep::text)
                .reduce((first, second) -> second)
                .orElse(latest.story().bug() ? goal : latest.story().summary());
        return new Route(
                named,
                latest.texts(),
                sources,
                latest.score() * support * fineness * latest.story().freshness(newest));
    }
}
