package showrunner.reports.html;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.StepResult;
import showrunner.reports.storage.Json;

/**
 * A stretch of a play with one heading: a step of the scenario, or the setup, the preconditions or an exploration.
 *
 * @param step {@link Event#NONE} unless it is a step
 * @param events its plans, actions and notes, in order
 * @param result null unless it is a step
 */
record Chapter(
        int step,
        String title,
        List<String> expectations,
        List<Event> events,
        @Nullable StepResult result) {
    /** Every step is there, also those that were never reached. */
    static List<Chapter> of(Play play) {
        List<StepResult> steps = play.steps();
        List<Chapter> chapters = new ArrayList<>();
        int reached = 0;
        for (Event event : play.events()) {
            int step = step(event);
            if (step >= 0 && step < steps.size()) {
                for (; reached < step; reached++) {
                    chapters.add(ofStep(play, steps.get(reached)));
                }
                reached = Math.max(reached, step + 1);
                open(chapters, ofStep(play, steps.get(step))).events.add(event);
            } else if (event instanceof Event.Acted acted && (acted.phase() != Phase.DETOUR || chapters.isEmpty())) {
                open(chapters, titled(title(acted.phase()))).events.add(event);
            } else if (event instanceof Event.Acted || event instanceof Event.Planned || event instanceof Event.Noted) {
                Chapter current = chapters.isEmpty() ? titled("Start") : chapters.get(chapters.size() - 1);
                open(chapters, current).events.add(event);
            }
        }
        for (; reached < steps.size(); reached++) {
            chapters.add(ofStep(play, steps.get(reached)));
        }
        return chapters;
    }

    <T extends Event> List<T> events(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Without those that only repeat the step. */
    List<Event.Planned> plans() {
        return events(Event.Planned.class).stream()
                .filter(plan -> !plan.subSteps().equals(List.of(title))
                        || !plan.reason().isEmpty()
                        || !plan.knowledge().isEmpty())
                .toList();
    }

    /** Its class in the style sheet. */
    String state() {
        if (result == null) {
            return "played";
        }
        boolean broken = result.expectations().stream().anyMatch(check -> check.outcome() == ExpectationOutcome.BROKEN);
        return broken ? "broken" : Json.word(result.outcome());
    }

    /** Each expectation with its outcome, which is null where the journal has none. */
    Map<String, Event.@Nullable Checked> outcomes() {
        Map<String, Event.@Nullable Checked> outcomes = new LinkedHashMap<>();
        expectations.forEach(text -> outcomes.put(text, null));
        if (result != null) {
            result.expectations().forEach(check -> outcomes.put(check.text(), check));
        }
        return outcomes;
    }

    private static Chapter open(List<Chapter> chapters, Chapter wanted) {
        Chapter last = chapters.isEmpty() ? null : chapters.get(chapters.size() - 1);
        if (last != null && last.step == wanted.step && last.title.equals(wanted.title)) {
            return last;
        }
        chapters.add(wanted);
        return wanted;
    }

    private static Chapter ofStep(Play play, StepResult result) {
        List<String> expectations = play.scenario().steps().get(result.step()).expectations();
        return new Chapter(result.step(), result.text(), expectations, new ArrayList<>(), result);
    }

    private static Chapter titled(String title) {
        return new Chapter(Event.NONE, title, List.of(), new ArrayList<>(), null);
    }

    private static int step(Event event) {
        return event instanceof Event.StepEnded ended ? ended.step() : event.storyStep();
    }

    private static String title(Phase phase) {
        return switch (phase) {
            case SETUP -> "Setup";
            case PRECONDITION -> "Bringing about the preconditions";
            case STORY -> "Actions";
            case DETOUR -> "Detour";
            case EXPLORE -> "Exploring";
        };
    }
}
