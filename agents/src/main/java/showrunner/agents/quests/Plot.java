package showrunner.agents.quests;

import java.util.ArrayList;
import java.util.List;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;

/** The moves of a story without its detours, so that a play can always find its way back. */
final class Plot {
    private final List<Beat> beats = new ArrayList<>();

    /** Takes in the story's moves since the last call. */
    void follow(Performance performance) {
        Take take = performance.take();
        // The moves by which a story was restored belong to no step, and are here already.
        int known = take.latest(take.size(), beat -> !beats.isEmpty() && same(beat, beats.get(beats.size() - 1)));
        take.since(known + 1).stream()
                .filter(beat -> beat.cue().phase() != Phase.DETOUR && !Retrace.made(beat))
                .forEach(beats::add);
    }

    List<Beat> beats() {
        return beats;
    }

    List<Move> moves(int count) {
        return beats.subList(0, count).stream().map(Beat::move).toList();
    }

    /** Comes back to the view that a detour started from, by playing the story again unless it is still there. */
    void rejoin(Performance performance, View left) {
        boolean there = performance.view().id().equals(left.id())
                && performance.view().content().equals(left.content());
        if (!there && !performance.restore(moves(beats.size()))) {
            performance.note(Level.WARNING, "After a detour, the story's moves could not all be made again.");
        }
    }

    /** A beat is copied when its pictures fade, but its move is not. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean same(Beat one, Beat other) {
        return one.move() == other.move() && one.cue() == other.cue();
    }
}
