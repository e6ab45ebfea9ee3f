package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.agents.planner.Plan;
import showrunner.agents.planner.Planner;
import showrunner.agents.planner.Situation;
import showrunner.agents.planner.SubStep;
import showrunner.controls.steps.VisibleControl;
import showrunner.language.TextSimilarity;
import showrunner.language.Words;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.trace.ActionContext;

/** Plays one step by passing between the Planner and the Player, which never call each other. */
final class StepLoop {
    private static final int MOST_PLANS = 6;
    private static final int MOST_NAMED = 12;

    /** @param next the step after it, or empty */
    record Task(String text, boolean precondition, String next, ActionContext context) {}

    private final PlaySession session;
    private final Planner planner;
    private final SubStepLoop subSteps;
    private final Consumer<Event.Planned> journal;

    StepLoop(PlaySession session, Agents agents, Consumer<Event.Planned> journal) {
        this.journal = journal;
        this.session = session;
        this.planner = agents.planner();
        this.subSteps = new SubStepLoop(session.executor(), agents.player());
    }

    /**
     * Gives the reason if the step cannot be played.
     *
     * @param start the size that the trace had when the step began
     */
    Optional<String> play(Task task, int start) {
        List<Plan> plans = new ArrayList<>();
        Situation.Stuck stuck = null;
        while (!crashed(start)) {
            var situation = new Situation(
                    task.text(),
                    task.precondition(),
                    task.next(),
                    session.trace(),
                    start,
                    session.view(),
                    List.copyOf(plans),
                    stuck);
            Plan plan = planner.plan(situation);
            if (plan.status() == Plan.Status.DONE) {
                situation
                        .ignored()
                        .ifPresent(made -> session.note(
                                Level.WARNING, made.move().sentence() + " had no effect that could be seen."));
                break;
            }
            if (plan.status() == Plan.Status.IMPOSSIBLE) {
                return refusal(plan.reason(), task);
            }
            if (stuck != null && situation.transitions().size() >= SubStepLoop.MOST_LOOKS) {
                return refusal(stuck.reason(), task);
            }
            if (plans.size() == MOST_PLANS) {
                return refusal(
                        "It was planned " + MOST_PLANS + " times, and the screen does not show that it is done.", task);
            }
            plans.add(plan);
            List<String> texts = plan.subSteps().stream().map(SubStep::text).toList();
            journal.accept(
                    new Event.Planned(session.play(), task.context().step(), texts, plan.reason(), plan.knowledge()));
            stuck = follow(plan, task, start);
        }
        return Optional.empty();
    }

    private Situation.@Nullable Stuck follow(Plan plan, Task task, int start) {
        for (int i = 0; i < plan.subSteps().size() && !crashed(start); i++) {
            Optional<String> trouble = subSteps.play(
                    plan.subSteps().get(i), task.text(), task.context().with(plan.flags()), start);
            if (trouble.isPresent()) {
                return new Situation.Stuck(i, trouble.get());
            }
        }
        return null;
    }

    private boolean crashed(int start) {
        return session.trace().size() > start && session.trace().died();
    }

    private Optional<String> refusal(String reason, Task task) {
        String wanted = Words.quoted(task.text()).stream().findFirst().orElse(task.text());
        TextSimilarity similarity = session.runContext().resources().similarity();
        String names = VisibleControl.on(session.view()).stream()
                .filter(control -> !control.name().isBlank())
                .sorted(Comparator.comparing(control -> -similarity.wordScore(wanted, control.name())))
                .map(VisibleControl::words)
                .distinct()
                .limit(MOST_NAMED)
                .collect(Collectors.joining(", "));
        String sentence = reason.strip().replaceFirst("(?<=[\\p{L}\\p{N}])$", ".");
        return Optional.of((sentence + (names.isEmpty() ? "" : " Closest controls: " + names + ".")).strip());
    }
}
