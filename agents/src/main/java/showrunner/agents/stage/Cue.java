package showrunner.agents.stage;

import java.util.HashSet;
import java.util.Set;
import showrunner.reports.journal.Phase;

/**
 * Why a move is made.
 *
 * @param step the scenario's step, from 0, or -1
 * @param intent the sub-step or the purpose, in words
 */
public record Cue(Phase phase, int step, String intent, Set<Leeway> leeway) {
    /** What a move may do that is otherwise prevented or undone. */
    public enum Leeway {
        LEAVE_APP,
        /** A system prompt stays, because the story deals with it. */
        KEEP_PROMPT,
        /** The value's ${NAME} is typed from the environment. Only a user's own scenario grants this. */
        TYPE_SECRET,
        /** The move comes from the memory of an earlier run. */
        REMEMBERED,
        /** The move only looks for something, so nothing is expected of it. */
        SEARCHING,
        /** No agent chose the move: the orchestrator added it. */
        ASIDE
    }

    public Cue {
        leeway = Set.copyOf(leeway);
    }

    public static Cue of(Phase phase, int step, String intent) {
        return new Cue(phase, step, intent, Set.of());
    }

    public boolean allows(Leeway what) {
        return leeway.contains(what);
    }

    public Cue with(Leeway more) {
        Set<Leeway> wider = new HashSet<>(leeway);
        wider.add(more);
        return new Cue(phase, step, intent, wider);
    }

    public Cue intending(String subStep) {
        return new Cue(phase, step, subStep, leeway);
    }

    /** For a move that the orchestrator adds on its own, within the same step. */
    public Cue aside(String purpose) {
        return new Cue(phase, step, purpose, Set.of(Leeway.SEARCHING, Leeway.ASIDE));
    }
}
