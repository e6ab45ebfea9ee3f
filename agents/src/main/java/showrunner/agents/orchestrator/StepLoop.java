package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.agents.planner.Plan;
import showrunner.agents.planner.Planner;
import showrunner.agents.planner.Situation;
import showrunner.agents.planner.SubStep;
import showrunner.controls.matching.ControlMatcher;
import showrunner.reports.journal.Event;
import showrunner.trace.ActionContext;

/** Plays one step by passing between the Planner and the Player, which never call each other. */
final class StepLoop {
    private static final int MOST_PLANS = 6;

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
            Plan plan = planner.plan(new Situation(
                    task.text(),
                    task.precondition(),
                    task.next(),
                    session.trace(),
                    start,
                    session.view(),
                    List.copyOf(plans),
                    stuck));
            if (plan.status() == Plan.Status.DONE) {
                break;
            }
            if (plan.status() == Plan.Status.IMPOSSIBLE || plans.size() == MOST_PLANS) {
                String reason = plan.status() == Plan.Status.IMPOSSIBLE
                        ? plan.reason()
                        : "It was planned " + MOST_PLANS + " times and is still not done.";
                return Optional.of((reason + " " + closest(task.text())).strip());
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
            Optional<String> trouble = subSteps.play(plan.subSteps().get(i), task.text(), task.context());
            if (trouble.isPresent()) {
                return new Situation.Stuck(i, trouble.get());
            }
        }
        return null;
    }

    private boolean crashed(int start) {
        return session.trace().size() > start && session.trace().died();
    }

    private String closest(String step) {
        List<String> names =
                new ControlMatcher(session.runContext().resources().similarity()).closest(step, session.view());
        return names.isEmpty() ? "" : "Closest controls: " + String.join(", ", names) + ".";
    }
}
