package showrunner.reports.html;

import java.util.ArrayList;
import java.util.List;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Step;

/**
 * A stretch of a play with one heading: a step of the scenario, or the setup, the preconditions or an exploration.
 *
 * @param step {@link Event#NONE} unless it is a step
 * @param events its plans, actions and notes, in order
 */
record Chapter(int step, String title, List<String> expectations, List<Event> events) {
    /** Every step is there, also those that were never reached. */
    static List<Chapter> of(Play play) {
        List<Step> steps = play.scenario().steps();
        List<Chapter> chapters = new ArrayList<>();
        int reached = 0;
        for (Event event : play.events()) {
            int step = step(event);
            if (step >= 0 && step < steps.size()) {
                for (; reached < step; reached++) {
                    chapters.add(ofStep(steps, reached));
                }
                reached = Math.max(reached, step + 1);
                open(chapters, ofStep(steps, step)).events.add(event);
            } else if (event instanceof Event.Acted acted && (acted.phase() != Phase.DETOUR || chapters.isEmpty())) {
                open(chapters, titled(title(acted.phase()))).events.add(event);
            } else if (event instanceof Event.Acted || event instanceof Event.Planned || event instanceof Event.Noted) {
                Chapter current = chapters.isEmpty() ? titled("Start") : chapters.get(chapters.size() - 1);
                open(chapters, current).events.add(event);
            }
        }
        for (; reached < steps.size(); reached++) {
            chapters.add(ofStep(steps, reached));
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

    /** "done", "stopped" or "unreached". */
    String state(Play play) {
        boolean passed = play.events().stream()
                .anyMatch(event -> step(event) > step || (event instanceof Event.StepEnded && step(event) == step));
        if (step == Event.NONE || passed || play.status() == RunStatus.COMPLETED) {
            return "done";
        }
        return events.isEmpty() ? "unreached" : "stopped";
    }

    private static Chapter open(List<Chapter> chapters, Chapter wanted) {
        Chapter last = chapters.isEmpty() ? null : chapters.get(chapters.size() - 1);
        if (last != null && last.step == wanted.step && last.title.equals(wanted.title)) {
            return last;
        }
        chapters.add(wanted);
        return wanted;
    }

    private static Chapter ofStep(List<Step> steps, int step) {
        return new Chapter(step, steps.get(step).text(), steps.get(step).expectations(), new ArrayList<>());
    }

    private static Chapter titled(String title) {
        return new Chapter(Event.NONE, title, List.of(), new ArrayList<>());
    }

    private static int step(Event event) {
        if (event instanceof Event.Planned planned) {
            return planned.step();
        }
        if (event instanceof Event.StepEnded ended) {
            return ended.step();
        }
        return event instanceof Event.Acted acted && acted.phase() == Phase.STORY ? acted.step() : Event.NONE;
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
