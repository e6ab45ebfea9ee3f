package showrunner.agents.orchestrator;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** Plays the setup on one device after each launch. The agents play it once; after that its moves are enough. */
final class SetupPlayer implements Consumer<PlaySession> {
    private @Nullable List<Move> known;

    @Override
    public void accept(PlaySession session) {
        Scenario setup = session.runContext().settings().setup();
        List<Move> moves = known;
        if (setup == null || (moves != null && replayed(moves, session))) {
            return;
        }
        boolean wipes = session.device().wipes();
        if (moves != null) {
            session.awaitStart(session.device().launch());
            // Data that was not wiped may hold the setup's work still, as a login does.
            if (!wipes) {
                return;
            }
        }
        try {
            new ScenarioRunner(session, setup, Phase.SETUP).play(RememberedPlay.NONE, Diversion.NONE);
        } catch (Unplayable e) {
            String hint = wipes ? "" : " If the app is set up already, pass --reset or leave \"setup:\" out.";
            throw new Unplayable(RunStatus.ERROR, "The setup failed. " + e.getMessage() + hint);
        }
        known = session.trace().moves();
    }

    /** The user wrote the setup to be played after every launch. */
    private static boolean replayed(List<Move> moves, PlaySession session) {
        var replayer = new Replayer(session.executor());
        return moves.stream()
                .allMatch(move -> replayer.make(move, Replayer.OFF_RECORD.writtenAs(move.sentence()), false));
    }
}
