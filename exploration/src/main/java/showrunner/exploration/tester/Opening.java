package showrunner.exploration.tester;

import java.util.List;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.execution.Replayer;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * The way through an app's introduction, which each fresh start shows again.
 *
 * @param first the id of the screen on which it begins
 * @param end the name of the screen on which it ends
 */
record Opening(String first, List<Move> moves, String end) {
    private static final ActionContext CONTEXT = ActionContext.of(
                    Phase.PRECONDITION, Event.NONE, "Get past the introduction")
            .with(ActionContext.Flag.UNRECORDED);

    static Opening of(Trace trace, View end) {
        String first = trace.size() == 0 ? end.id() : trace.get(0).before().id();
        return new Opening(first, deliberate(trace.transitions()), end.name());
    }

    /** The moves that had their effect, without those that any play adds by itself. */
    static List<Move> deliberate(List<Transition> transitions) {
        return transitions.stream()
                .filter(made -> made.verified() && !made.missed() && !made.fatal())
                .filter(made -> !made.context().has(ActionContext.Flag.ASIDE))
                .map(Transition::move)
                .toList();
    }

    /** Off the record and with no model. A device that keeps its data shows no introduction a second time. */
    void play(PlaySession session) {
        if (moves.isEmpty() || !session.view().id().equals(first)) {
            return;
        }
        var replayer = new Replayer(session.executor());
        boolean passed = moves.stream().allMatch(move -> replayer.make(move, CONTEXT, true));
        session.note(
                passed ? Level.DETAIL : Level.WARNING,
                passed ? "Went past the introduction as before." : "The introduction did not go as before.");
    }
}
