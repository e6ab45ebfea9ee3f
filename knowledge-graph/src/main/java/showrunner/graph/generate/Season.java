package showrunner.graph.generate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.graph.story.Language;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;

/** One draw of scenarios, none of them nearly the same as another. */
final class Season {
    private static final int EPISODES = 3;
    private static final double NEARLY_THE_SAME = 0.6;
    private static final double FOR_A_HANDOVER = 4;
    private static final double FOR_THE_SUBJECT = 3;
    private static final double FOR_AN_ASSUMPTION = 0.25;
    private static final double FOR_AN_ORACLE = 3;
    private static final int PLENTY = 60;
    private static final int MOST_MISSES = 200;

    private final Language language;
    private final Casting casting;
    private final Continuity continuity;
    private final Odds odds;
    private final List<Episode> episodes;
    private final Set<Episode> clear;
    private final Map<String, List<Episode>> byEntrance = new HashMap<>();
    private final List<Set<String>> told;

    /** @param told the ids of the steps of each scenario that exists already */
    Season(List<Story> stories, List<Set<String>> told, Odds odds, Language language) {
        this.language = language;
        this.odds = odds;
        this.told = new ArrayList<>(told);
        casting = new Casting(language);

        episodes = stories.stream()
                .flatMap(story -> casting.episode(story).stream())
                .toList();
        clear = episodes.stream().filter(casting::isClear).collect(Collectors.toSet());
        continuity = new Continuity(episodes, language);
        for (Episode episode : episodes) {
            episode.entrances(language)
                    .forEach(step -> byEntrance
                            .computeIfAbsent(step.id(), id -> new ArrayList<>())
                            .add(episode));
        }
    }

    /** The stories that can be followed, of which these are about the subject. */
    long count(Predicate<Story> onSubject) {
        return episodes.stream().map(Episode::story).filter(onSubject).count();
    }

    /** Fewer than were asked for when the graph has no more to give. */
    List<GeneratedScenario> write(int count, Predicate<Story> onSubject) {
        Set<Episode> subject = episodes.stream()
                .filter(episode -> onSubject.test(episode.story()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<GeneratedScenario> written = new ArrayList<>();
        // A small graph must use all that it has.
        if (subject.stream().filter(clear::contains).count() >= PLENTY) {
            written.addAll(write(count, subject, clear::contains));
        }
        if (written.size() < count) {
            written.addAll(write(count - written.size(), subject, any -> true));
        }
        return written;
    }

    private List<GeneratedScenario> write(int count, Set<Episode> subject, Predicate<Episode> wanted) {
        List<Episode> openers = episodes.stream()
                .filter(wanted)
                .filter(episode -> partners(episode.steps().stream().map(StoryStep::id))
                        .anyMatch(other ->
                                !other.equals(episode) && (subject.contains(episode) || subject.contains(other))))
                .toList();
        Map<Episode, Double> favours = new IdentityHashMap<>();
        ToDoubleFunction<Episode> favour = episode -> favours.computeIfAbsent(
                episode,
                unseen -> (subject.contains(episode) ? FOR_THE_SUBJECT : 1)
                        * Math.pow(FOR_AN_ASSUMPTION, assumptions(episode))
                        * (casting.saysWhatToSee(episode) ? FOR_AN_ORACLE : 1));
        List<GeneratedScenario> written = new ArrayList<>();
        for (int misses = 0; written.size() < count && misses < MOST_MISSES && !openers.isEmpty(); misses++) {
            var plot = new StoryDraft(odds.draw(openers, favour).get(0), language, casting, continuity);
            grow(plot, subject, wanted, favour);
            if (plot.episodes().size() > 1 && plot.episodes().stream().anyMatch(subject::contains) && isNew(plot)) {
                plot.episodes().forEach(odds::use);
                told.add(plot.stepIds());
                written.add(plot.finish());
                misses = 0;
            }
        }
        return written;
    }

    /** The preconditions that no known step brings about, so that somebody must prepare them. */
    private long assumptions(Episode episode) {
        return episode.story().preconditions().stream()
                .filter(precondition -> continuity.wayTo(precondition).isEmpty())
                .count();
    }

    private void grow(
            StoryDraft plot, Set<Episode> subject, Predicate<Episode> wanted, ToDoubleFunction<Episode> favour) {
        boolean grew = true;
        while (grew && plot.episodes().size() < EPISODES) {
            boolean touched = plot.episodes().stream().anyMatch(subject::contains);
            List<Episode> partners = partners(plot.stepIds().stream())
                    .filter(wanted)
                    .filter(next -> touched || subject.contains(next))
                    .distinct()
                    .toList();
            grew =
                    odds
                            .draw(
                                    partners,
                                    next -> favour.applyAsDouble(next) * (plot.handsOverTo(next) ? FOR_A_HANDOVER : 1))
                            .stream()
                            .anyMatch(plot::join);
        }
    }

    private Stream<Episode> partners(Stream<String> stepIds) {
        return stepIds.flatMap(id -> byEntrance.getOrDefault(id, List.of()).stream());
    }

    private boolean isNew(StoryDraft plot) {
        Set<String> steps = plot.stepIds();
        return told.stream().noneMatch(other -> {
            long shared = steps.stream().filter(other::contains).count();
            return shared >= NEARLY_THE_SAME * (steps.size() + other.size() - shared);
        });
    }
}
