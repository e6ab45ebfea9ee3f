package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import showrunner.agents.planner.SubStep;
import showrunner.agents.player.Attempt;
import showrunner.agents.player.Choice;
import showrunner.agents.player.Player;
import showrunner.execution.ActionExecutor;
import showrunner.execution.Refusal;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** Plays one sub-step: asks the Player for a move and has it executed, until the sub-step's effect has been seen. */
final class SubStepLoop {
    private static final int MOST_MOVES = 40;
    private static final int MOST_FRUITLESS = 3;

    private final ActionExecutor executor;
    private final Player player;

    SubStepLoop(ActionExecutor executor, Player player) {
        this.executor = executor;
        this.player = player;
    }

    /** Gives the reason if the sub-step could not be played. A crash ends it, and is no such reason. */
    Optional<String> play(SubStep subStep, String step, ActionContext context) {
        int start = executor.trace().size();
        List<String> failures = new ArrayList<>();
        for (int i = 0; i < MOST_MOVES && failures.size() < MOST_FRUITLESS; i++) {
            Choice choice = player.choose(
                    new Attempt(subStep, step, executor.trace(), start, executor.view(), List.copyOf(failures)));
            if (choice instanceof Choice.Stuck stuck) {
                return Optional.of(stuck.reason());
            }
            if (!(choice instanceof Choice.Act act)) {
                return Optional.empty();
            }
            ActionContext own = context.intending(subStep.text());
            try {
                Transition made =
                        executor.execute(act.move(), act.last() ? own : own.with(ActionContext.Flag.SEARCHING));
                if (executor.trace().died() || (made.verified() && act.last())) {
                    return Optional.empty();
                }
                if (!made.verified()) {
                    failures.add(made.doubt());
                }
            } catch (Refusal refused) {
                failures.add(String.valueOf(refused.getMessage()));
            }
        }
        return Optional.of(
                failures.isEmpty() ? "The Player's moves led nowhere." : failures.get(failures.size() - 1) + ".");
    }

    /** Plays what a sceptic wants tried, off the record and with no user's leave. It ends at the first that fails. */
    Trace experiment(List<String> subSteps) {
        ActionContext context =
                ActionContext.of(Phase.DETOUR, Event.NONE, "Experiment").with(ActionContext.Flag.UNRECORDED);
        for (String text : subSteps) {
            if (play(SubStep.of(text), text, context).isPresent()) {
                break;
            }
        }
        return executor.trace();
    }
}
