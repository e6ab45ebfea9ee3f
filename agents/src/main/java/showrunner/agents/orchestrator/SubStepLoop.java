package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import showrunner.agents.planner.SubStep;
import showrunner.agents.player.Attempt;
import showrunner.agents.player.Choice;
import showrunner.agents.player.Player;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.execution.ActionExecutor;
import showrunner.execution.Refusal;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Plays one sub-step: asks the Player what to do and has it executed, until the sub-step's effect has been seen. */
final class SubStepLoop {
    /** How many moves a step may spend on looking for its controls. */
    static final int MOST_LOOKS = 14;

    private static final int MOST_FRUITLESS = 3;

    private final ActionExecutor executor;
    private final Player player;

    SubStepLoop(ActionExecutor executor, Player player) {
        this.executor = executor;
        this.player = player;
    }

    /**
     * Gives the reason if the sub-step could not be played. A crash ends it, and is no such reason.
     *
     * @param stepStart the size that the trace had when its step began
     */
    Optional<String> play(SubStep subStep, String step, ActionContext context, int stepStart) {
        int start = executor.trace().size();
        var actor = new ExecutingActor(context.intending(subStep.text()), stepStart);
        List<String> failures = new ArrayList<>();
        for (int i = 0; i <= MOST_LOOKS && failures.size() < MOST_FRUITLESS; i++) {
            Choice choice = player.choose(
                    new Attempt(subStep, step, executor.trace(), start, executor.view(), List.copyOf(failures)));
            if (choice instanceof Choice.Stuck stuck) {
                return Optional.of(stuck.reason());
            }
            try {
                if (choice instanceof Choice.Act act && !act.last()) {
                    actor.look(act.move());
                    continue;
                }
                if (choice instanceof Choice.Act act) {
                    actor.make(act.move());
                } else if (choice instanceof Choice.Perform perform) {
                    perform.routine().perform(actor);
                }
                return Optional.empty();
            } catch (StepFailure failure) {
                if (executor.trace().size() > start && executor.trace().died()) {
                    return Optional.empty();
                }
                failures.add(String.valueOf(failure.getMessage()));
            }
        }
        return Optional.of(failures.isEmpty() ? "The Player's moves led nowhere." : failures.get(failures.size() - 1));
    }

    /** Plays what a sceptic wants tried, off the record and with no user's leave. It ends at the first that fails. */
    Trace experiment(List<String> subSteps) {
        ActionContext context =
                ActionContext.of(Phase.DETOUR, Event.NONE, "Experiment").with(ActionContext.Flag.UNRECORDED);
        int start = executor.trace().size();
        for (String text : subSteps) {
            if (play(SubStep.of(text), text, context, start).isPresent()) {
                break;
            }
        }
        return executor.trace();
    }

    private final class ExecutingActor implements Actor {
        private final ActionContext context;
        private final int stepStart;

        ExecutingActor(ActionContext context, int stepStart) {
            this.context = context;
            this.stepStart = stepStart;
        }

        @Override
        public View view() {
            return executor.view();
        }

        @Override
        public Trace trace() {
            return executor.trace();
        }

        @Override
        public Trace sinceLaunch() {
            return executor.sinceLaunch();
        }

        @Override
        public Transition make(Move move) throws StepFailure {
            return execute(move, context);
        }

        @Override
        public Transition look(Move move) throws StepFailure {
            return execute(move, context.with(ActionContext.Flag.SEARCHING));
        }

        @Override
        public int looksLeft() {
            return MOST_LOOKS
                    - (int) trace().since(Math.min(stepStart, trace().size())).stream()
                            .filter(made -> made.context().has(ActionContext.Flag.SEARCHING))
                            .count();
        }

        private Transition execute(Move move, ActionContext as) throws StepFailure {
            try {
                Transition made = executor.execute(move, as);
                if (trace().died() || !made.verified()) {
                    throw new StepFailure(trace().died() ? "The app crashed." : made.doubt() + ".");
                }
                return made;
            } catch (Refusal refused) {
                throw new StepFailure(refused.getMessage() + ".");
            }
        }
    }
}
