package showrunner.exploration.quests;

import java.util.ArrayList;
import java.util.List;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The moves of a story without its detours, so that a play can always find its way back. */
final class StoryMoves {
    private final List<Transition> transitions = new ArrayList<>();

    /** Takes in the story's moves since the last call. */
    void follow(PlaySession session) {
        Trace trace = session.trace();
        // The moves by which a story was restored belong to no step, and are here already.
        int known = trace.latest(
                trace.size(),
                transition -> !transitions.isEmpty() && same(transition, transitions.get(transitions.size() - 1)));
        trace.since(known + 1).stream()
                .filter(transition -> transition.context().phase() != Phase.DETOUR
                        && !transition.context().has(ActionContext.Flag.REPLAYED))
                .forEach(transitions::add);
    }

    List<Transition> transitions() {
        return transitions;
    }

    List<Move> moves(int count) {
        return transitions.subList(0, count).stream().map(Transition::move).toList();
    }

    /** Comes back to the view that a detour started from, by playing the story again unless it is still there. */
    void rejoin(PlaySession session, View left) {
        boolean there = session.view().id().equals(left.id())
                && session.view().content().equals(left.content());
        if (!there && !session.restore(moves(transitions.size()))) {
            session.note(Level.WARNING, "After a detour, the story's moves could not all be made again.");
        }
    }

    /** A transition is copied when its pictures fade, but its move is not. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean same(Transition one, Transition other) {
        return one.move() == other.move() && one.context() == other.context();
    }
}
