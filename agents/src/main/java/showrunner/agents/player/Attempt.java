package showrunner.agents.player;

import java.util.List;
import showrunner.agents.planner.SubStep;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.reports.evidence.Move;

/**
 * Where a sub-step stands.
 *
 * @param step the scenario's step that it is part of
 * @param start the size that the take had when the sub-step began
 * @param refusals why moves that were chosen for it were not made
 */
public record Attempt(SubStep subStep, String step, Take take, int start, View view, List<String> refusals) {
    /** The moves made for this sub-step so far. */
    public List<Beat> beats() {
        return take.since(Math.min(start, take.size()));
    }

    /** Whether the move has been made on this screen for this sub-step. */
    boolean tried(Move move) {
        return beats().stream()
                .anyMatch(beat -> beat.before().id().equals(view.id())
                        && beat.move().sentence().equals(move.sentence()));
    }

    boolean tried(ActionKind kind, Control control) {
        return tried(Moves.touch(kind, control, view));
    }
}
