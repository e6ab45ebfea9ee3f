package showrunner.graph.generate;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;

/** How likely each episode is to be drawn: more where bugs cluster, less for what is old, played or used already. */
final class Odds {
    private static final double AFTER_EACH_USE = 0.3;

    private final Map<String, Long> bugsByStep;
    private final Map<String, Long> playsByStep;
    private final Map<String, Integer> uses = new HashMap<>();
    private final long newest;
    private final Random random;

    /** @param plays the ids of the steps of each scenario that was played */
    Odds(List<Story> stories, List<Set<String>> plays, long seed) {
        bugsByStep = tally(stories.stream()
                .filter(Story::bug)
                .flatMap(story -> story.steps().stream().map(StoryStep::id).distinct()));
        playsByStep = tally(plays.stream().flatMap(Set::stream));
        newest = stories.stream().mapToLong(Story::time).max().orElse(0);
        // Random's first numbers are nearly equal for nearly equal seeds.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    private static Map<String, Long> tally(Stream<String> ids) {
        return ids.collect(Collectors.groupingBy(id -> id, Collectors.counting()));
    }

    double of(Episode episode) {
        String climax = episode.steps().get(episode.climax()).id();
        double bugs = episode.steps().stream()
                        .mapToDouble(step -> Math.log1p(bugsByStep.getOrDefault(step.id(), 0L)))
                        .average()
                        .orElse(0)
                + Math.log1p(bugsByStep.getOrDefault(climax, 0L));
        return (0.5 + bugs)
                * episode.story().freshness(newest)
                * Math.pow(AFTER_EACH_USE, uses.getOrDefault(episode.story().id(), 0))
                / (1 + 2 * playsByStep.getOrDefault(climax, 0L));
    }

    /** All of them, in the order of a weighted draw that puts none back. */
    List<Episode> draw(Collection<Episode> episodes, ToDoubleFunction<Episode> favour) {
        return episodes.stream()
                .map(episode -> Map.entry(
                        episode, -Math.log(1 - random.nextDouble()) / (of(episode) * favour.applyAsDouble(episode))))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    void use(Episode episode) {
        uses.merge(episode.story().id(), 1, Integer::sum);
    }
}
