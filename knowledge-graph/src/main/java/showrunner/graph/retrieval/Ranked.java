package showrunner.graph.retrieval;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import showrunner.graph.story.Story;

/** An outcome and its score. */
record Ranked(ReportedOutcome outcome, double score) {
    private static final double SAYS_THE_SAME = 0.85;

    /** The best of each cluster, best first, leaving out what says nearly the same as a better one. */
    static List<Ranked> distinct(List<Ranked> all, int limit) {
        List<Ranked> chosen = new ArrayList<>();
        all.stream()
                .sorted(Comparator.comparingDouble(Ranked::score)
                        .reversed()
                        .thenComparing(ranked -> ranked.outcome().id()))
                .forEachOrdered(ranked -> {
                    if (chosen.size() < limit && chosen.stream().noneMatch(ranked::repeats)) {
                        chosen.add(ranked);
                    }
                });
        return chosen;
    }

    private boolean repeats(Ranked other) {
        return outcome.id().equals(other.outcome.id())
                || outcome.embedding().cosine(other.outcome.embedding()) >= SAYS_THE_SAME;
    }

    /** The reports that say it: its own, then the others, newest first. */
    List<String> sources(List<ReportedOutcome> all) {
        Stream<Story> others = all.stream()
                .filter(other -> other.id().equals(outcome.id()))
                .map(ReportedOutcome::story)
                .sorted(Story.NEWEST_FIRST);
        return Stream.concat(Stream.of(outcome.story()), others)
                .map(Story::source)
                .distinct()
                .toList();
    }
}
