package showrunner.trace;

import java.util.HashSet;
import java.util.Set;
import showrunner.reports.journal.Phase;

/**
 * Why a move is made. Stories, replays, detours and searches all act in one way, and differ only in this.
 *
 * @param step the scenario's step, from 0, or -1
 * @param intent the sub-step or the purpose, in words
 * @param written the user's own step that asks for the move; empty for a move that no user wrote
 */
public record ActionContext(Phase phase, int step, String intent, Set<Flag> flags, String written) {
    /** How a move is treated. */
    public enum Flag {
        /** The app is not brought back if the move leaves it. */
        LEAVE_APP,
        /** A system prompt stays, because the story deals with it. */
        KEEP_PROMPT,
        /** The move comes from the memory of an earlier run. */
        REMEMBERED,
        /** The move only looks for something, so nothing is expected of it. */
        SEARCHING,
        /** No agent chose the move: the orchestrator added it. */
        ASIDE,
        /** The move was recorded together with its waits and prompts, so none are added and no budget bounds it. */
        REPLAYED,
        /** Whoever makes the move has a limit of its own, so the budget does not count it. */
        UNCOUNTED,
        /** The move is not counted, journaled or judged. */
        UNRECORDED
    }

    public ActionContext {
        flags = Set.copyOf(flags);
    }

    public static ActionContext of(Phase phase, int step, String intent) {
        return new ActionContext(phase, step, intent, Set.of(), "");
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public ActionContext with(Flag flag) {
        return with(Set.of(flag));
    }

    public ActionContext with(Set<Flag> more) {
        Set<Flag> all = new HashSet<>(flags);
        all.addAll(more);
        return new ActionContext(phase, step, intent, all, written);
    }

    public ActionContext writtenAs(String text) {
        return new ActionContext(phase, step, intent, flags, text);
    }

    public ActionContext intending(String subStep) {
        return new ActionContext(phase, step, subStep, flags, written);
    }

    /** For a move that the orchestrator adds on its own, within the same step. */
    public ActionContext aside(String purpose) {
        Set<Flag> kept = new HashSet<>(flags);
        kept.retainAll(Set.of(Flag.REPLAYED, Flag.UNRECORDED));
        return new ActionContext(phase, step, purpose, kept, "").with(Set.of(Flag.SEARCHING, Flag.ASIDE));
    }
}
