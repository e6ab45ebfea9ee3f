package showrunner.exploration.quests;

import java.util.List;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.execution.Replayer;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.View;

/** The means to make one detour's moves. A move that no longer fits the screen, or follows a crash, is left out. */
final class Detour {
    private final PlaySession session;
    private final ActionContext context;
    private final int start;

    Detour(PlaySession session, int step, String purpose) {
        this.session = session;
        this.context = ActionContext.of(Phase.DETOUR, step, purpose);
        this.start = session.trace().size();
    }

    View view() {
        return session.view();
    }

    /** Whether it was made. */
    boolean make(Move move) {
        boolean died = session.trace().size() > start && session.trace().died();
        return !died && new Replayer(session.executor()).make(move, context, false);
    }

    /** Up to the first that cannot be made. */
    void make(List<Move> moves) {
        int next = 0;
        while (next < moves.size() && make(moves.get(next))) {
            next++;
        }
    }

    /** Has the agents play steps in plain words, which are given no secret. */
    void tell(List<String> steps) {
        ScenarioRunner.ofUntrusted(session, Scenario.of("detour", context.intent(), steps), Phase.DETOUR)
                .play(RememberedPlay.NONE, Diversion.NONE);
    }
}
