package showrunner.agents.player;

import showrunner.controls.acting.Routine;
import showrunner.reports.evidence.Move;

/** A Player's answer. */
public sealed interface Choice {
    /**
     * @param last whether this move completes the sub-step, as opposed to leading up to it
     */
    record Act(Move move, boolean last) implements Choice {}

    /** Code knows how to carry the whole sub-step out. If that fails, the Player is asked again. */
    record Perform(Routine routine) implements Choice {}

    /** Nothing is left to do, as when a switch is already on. */
    record Done() implements Choice {}

    /** The sub-step cannot be played from here. */
    record Stuck(String reason) implements Choice {}
}
