package showrunner.graph.generate;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.SentenceSubject;
import showrunner.graph.story.StoryStep;
import showrunner.language.StepAction;
import showrunner.language.words.WordList;

/** Keeps a joined story from contradicting itself. */
final class Continuity {
    /** How a precondition of a later episode stands to the story so far. */
    enum Standing {
        /** An earlier step or precondition has brought it about. */
        MET,
        /** Nothing so far touches it, so it can hold from the start. */
        OPEN,
        BROKEN
    }

    private static final double SAYS_IT = 0.85;
    /** "Open Settings" and "Go to the Queue", unlike "Open a podcast". */
    private static final Pattern PROPER_NAME = Pattern.compile(" [\\p{Lu}\"“]");

    private final Language language;
    private final WordList words = new WordList(Continuity.class, "words.txt");
    private final Pattern undoing = words.pattern("undoing");
    private final List<String> tasks;

    Continuity(List<Episode> episodes, Language language) {
        this.language = language;
        tasks = episodes.stream()
                .flatMap(episode -> episode.steps().stream())
                .filter(step -> step.role() == Role.TASK && step.actions() == 1)
                .map(StoryStep::text)
                .distinct()
                .filter(task -> language.subject(task).terms().size() > 1)
                .toList();
    }

    /** A reporter's step that says nothing but what the precondition says: "Play an episode" for "An episode is playing". */
    Optional<String> wayTo(String precondition) {
        SentenceSubject wanted = language.subject(precondition);
        return tasks.stream()
                .filter(task ->
                        wanted.terms().containsAll(language.subject(task).terms())
                                && wanted.negated() == language.subject(task).negated()
                                && !language.opposed(precondition, task))
                .max(Comparator.comparingInt(
                        task -> language.subject(task).terms().size()));
    }

    /** @param past the preconditions, then the steps; the latest that bears on the precondition decides */
    Standing of(String precondition, List<String> past) {
        SentenceSubject wanted = language.subject(precondition);
        for (int i = past.size() - 1; i >= 0; i--) {
            String earlier = past.get(i);
            double shared =
                    language.cover(precondition, language.subject(earlier).terms());
            boolean undoes = undoing.matcher(earlier.toLowerCase(Locale.ROOT)).find();
            if (language.opposed(precondition, earlier)
                    || (shared > 0 && undoes && !earlier.equalsIgnoreCase(precondition))
                    || (shared >= 0.5
                            && wanted.negated() != language.subject(earlier).negated())) {
                return Standing.BROKEN;
            }
            if (shared >= SAYS_IT) {
                return Standing.MET;
            }
        }
        return Standing.OPEN;
    }

    /** Two reports of one feature would tell the same part of the story twice. */
    boolean differ(Episode one, Episode other) {
        StoryStep first = one.steps().get(one.climax());
        StoryStep second = other.steps().get(other.climax());
        return !one.story().source().equals(other.story().source())
                && !first.id().equals(second.id())
                && language.overlap(first.text(), second.text()) < 0.6
                && language.overlap(one.story().summary(), other.story().summary()) < 0.5;
    }

    /** The steps that put the device back as the next reporter had it. */
    List<String> tidyUp(List<StoryStep> steps) {
        Map<String, Boolean> left = new LinkedHashMap<>();
        for (StoryStep step : steps) {
            for (StepAction action : language.parser().parse(step.text())) {
                switch (action.verb()) {
                    case AIRPLANE_MODE -> left.put("after airplane mode", "on".equals(action.value()));
                    case LANDSCAPE, PORTRAIT -> left.put("after landscape", action.verb() == ActionKind.LANDSCAPE);
                    case HOME, LAUNCH, RESTART -> left.put("after home", action.verb() == ActionKind.HOME);
                    default -> {}
                }
            }
        }
        return left.keySet().stream().filter(left::get).map(this::phrase).toList();
    }

    boolean endsAtTheStart(List<StoryStep> steps) {
        return language.parser().parse(steps.get(steps.size() - 1).text()).stream()
                .anyMatch(action -> action.verb() == ActionKind.RESTART);
    }

    /** Reporters begin on the first screen, so an episode that does not begin by naming a place needs the way back to it. */
    List<String> wayBack(StoryStep first) {
        boolean namesAPlace = first.role() == Role.NAVIGATION
                && PROPER_NAME.matcher(first.text()).find();
        return namesAPlace || !first.role().isInApp() ? List.of() : List.of(phrase("way back"));
    }

    private String phrase(String name) {
        return words.list(name).get(0);
    }
}
