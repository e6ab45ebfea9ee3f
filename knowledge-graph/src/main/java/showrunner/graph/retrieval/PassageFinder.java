package showrunner.graph.retrieval;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;

/** Finds, in a story, the passage that reaches a goal in finer steps. */
final class PassageFinder {
    private static final int LONGEST_APPROACH = 4;
    private static final double COVERED = 0.84;
    private static final double HALF = 0.5;

    private final String text;
    private final Map<String, Double> fits;
    private final Language language;

    /** @param fits of the graph's steps that name this goal */
    PassageFinder(String text, Map<String, Double> fits, Language language) {
        this.text = text;
        this.fits = fits;
        this.language = language;
    }

    Optional<Passage> in(Story story) {
        return IntStream.range(0, story.steps().size())
                .mapToObj(end -> endingAt(story, end))
                .flatMap(Optional::stream)
                .max(Comparator.comparingDouble(Passage::score));
    }

    private Optional<Passage> endingAt(Story story, int end) {
        List<StoryStep> all = story.steps();
        StoryStep last = all.get(end);
        if (!last.role().isInApp() || !mayEnd(story, last) || language.opposed(text, last.text())) {
            return Optional.empty();
        }
        int start = end;
        while (start > 0 && end - start < LONGEST_APPROACH && leadsOn(all.get(start - 1), all.get(start))) {
            start--;
        }
        for (int i = end - 1; story.bug() && i >= start; i--) {
            if (isSetup(all.get(i))) {
                if (all.get(i + 1).role() != Role.NAVIGATION
                        && !language.isMenu(all.get(i + 1).text())
                        && fits.containsKey(last.id())) {
                    // The goal was met in the middle of other business, which is no way to it from elsewhere.
                    return Optional.empty();
                }
                start = i + 1;
            }
        }
        boolean confirmed = end + 1 < all.size()
                && all.get(end + 1).role().isInApp()
                && language.isConfirmation(all.get(end + 1).text());
        List<StoryStep> steps = all.subList(start, confirmed ? end + 2 : end + 1);
        if (steps.size() == 1 && last.actions() < 2) {
            // One gesture is news only where a guide gives it for a goal of another name.
            boolean news = !story.bug()
                    && all.size() == 1
                    && language.cover(text, language.terms(List.of(last.text()))) < COVERED;
            double named = usesOldName(story) ? 0.6 : 0;
            return Optional.of(new Passage(story, steps, news ? Math.max(named, spelledOut(story, steps)) : 0))
                    .filter(passage -> passage.score() > 0);
        }
        double score = Math.max(fits.getOrDefault(last.id(), 0.0), spelledOut(story, all.subList(start, end + 1)));
        // A passage that begins in the middle of other business may not work from anywhere else.
        boolean anchored = start == 0
                || all.get(start - 1).role() == Role.LAUNCH
                || all.get(start).role() == Role.NAVIGATION;
        return score == 0 ? Optional.empty() : Optional.of(new Passage(story, steps, anchored ? score : 0.85 * score));
    }

    /** What a report's passage needs to score at all. It spares the parsing of most steps. */
    private boolean mayEnd(Story story, StoryStep last) {
        return !story.bug()
                || fits.containsKey(last.id())
                || language.cover(last.text(), language.subject(text).terms()) >= HALF;
    }

    /** A note of a renaming quotes the old name first. */
    private boolean usesOldName(Story story) {
        return language.quoted(story.summary()).stream()
                .limit(1)
                .anyMatch(name -> language.cover(name, language.subject(text).terms()) >= COVERED);
    }

    /** What a reporter did to set the scene for a bug. */
    private boolean isSetup(StoryStep step) {
        return language.isPreparation(step.text())
                || (step.role() == Role.GESTURE && language.picksOther(step.text(), text));
    }

    /** A gesture that is followed by going somewhere else was an errand of its own, unless it opened the way. */
    private boolean leadsOn(StoryStep step, StoryStep next) {
        return step.role().isFine() && (next.role() != Role.NAVIGATION || language.isMenu(step.text()));
    }

    /** The steps together say all that the goal says, and the last is needed for that: a goal under no step's name. */
    private double spelledOut(Story story, List<StoryStep> steps) {
        List<String> texts = steps.stream().map(StoryStep::text).toList();
        List<String> wanted = language.subject(text).terms();
        StoryStep last = steps.get(steps.size() - 1);
        if (wanted.isEmpty() || !last.role().isFine()) {
            return 0;
        }
        List<String> ending = language.subject(last.text()).terms();
        double byTitle = language.cover(text, language.subject(story.summary()).terms());
        double covered = language.cover(text, language.terms(texts));
        double before = language.cover(text, language.terms(texts.subList(0, texts.size() - 1)));
        boolean endsOnIt = language.presence(wanted.get(0), ending) > 0
                && language.cover(last.text(), wanted) >= (wanted.size() == 1 ? COVERED : HALF);
        if (covered >= COVERED && (endsOnIt || (covered > before && language.cover(last.text(), wanted) >= COVERED))) {
            return covered * (0.7 + 0.15 * byTitle);
        }
        // A manual's section is named for its goal.
        boolean endsTheGuide =
                !story.bug() && last.equals(story.steps().get(story.steps().size() - 1));
        return byTitle >= COVERED && (endsOnIt || endsTheGuide) ? 0.65 * byTitle : 0;
    }
}
