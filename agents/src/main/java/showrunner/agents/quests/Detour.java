package showrunner.agents.quests;

import java.util.List;
import java.util.Optional;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.orchestrator.Recollection;
import showrunner.agents.orchestrator.Storyteller;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;

/** The means to make one detour's moves. A move that no longer fits the screen, or follows a crash, is left out. */
final class Detour {
    private final Performance performance;
    private final Cue cue;
    private final int start;

    Detour(Performance performance, int step, String purpose) {
        this.performance = performance;
        this.cue = Cue.of(Phase.DETOUR, step, purpose);
        this.start = performance.take().size();
    }

    View view() {
        return performance.view();
    }

    /** Whether it was made. */
    boolean make(Move move) {
        Take take = performance.take();
        Optional<Move> aimed = Moves.again(move, view());
        if (aimed.isEmpty() || (take.size() > start && take.last().fatal())) {
            return false;
        }
        try {
            performance.act(aimed.get(), cue);
            return true;
        } catch (Refusal refused) {
            performance.note(Level.DETAIL, "Not done: " + refused.getMessage());
            return false;
        }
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
        Storyteller.ofUntrusted(performance, Scenario.of("detour", cue.intent(), steps), Phase.DETOUR)
                .tell(Recollection.NONE, Diversion.NONE);
    }
}
