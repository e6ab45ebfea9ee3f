package showrunner.trace;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import showrunner.reports.journal.Phase;

/**
 * Why a move is made.
 *
 * @param step the scenario's step, from 0, or -1
 * @param intent the sub-step or the purpose, in words
 * @param secrets the names to which {@link Leeway#TYPE_SECRET} is confined; empty for any
 */
public record ActionContext(Phase phase, int step, String intent, Set<Leeway> leeway, Set<String> secrets) {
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

    public ActionContext {
        leeway = Set.copyOf(leeway);
        secrets = Set.copyOf(secrets);
    }

    public ActionContext(Phase phase, int step, String intent, Set<Leeway> leeway) {
        this(phase, step, intent, leeway, Set.of());
    }

    public static ActionContext of(Phase phase, int step, String intent) {
        return new ActionContext(phase, step, intent, Set.of());
    }

    public boolean allows(Leeway what) {
        return leeway.contains(what);
    }

    public ActionContext with(Leeway more) {
        Set<Leeway> wider = new HashSet<>(leeway);
        wider.add(more);
        return new ActionContext(phase, step, intent, wider, secrets);
    }

    /** May type these secrets, and no other. */
    public ActionContext typing(Collection<String> names) {
        return names.isEmpty()
                ? this
                : new ActionContext(phase, step, intent, leeway, Set.copyOf(names)).with(Leeway.TYPE_SECRET);
    }

    public boolean mayType(String secret) {
        return allows(Leeway.TYPE_SECRET) && (secrets.isEmpty() || secrets.contains(secret));
    }

    public ActionContext intending(String subStep) {
        return new ActionContext(phase, step, subStep, leeway, secrets);
    }

    /** For a move that the orchestrator adds on its own, within the same step. */
    public ActionContext aside(String purpose) {
        return new ActionContext(phase, step, purpose, Set.of(Leeway.SEARCHING, Leeway.ASIDE));
    }
}
