package showrunner.benchmarks.exploring;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import showrunner.agents.OpenRun;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.controls.matching.PlausibleValue;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.execution.Refusal;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** The baseline: each enabled control, a scroll and Back are equally likely. It too is brought back when it leaves the app. */
final class RandomWalker implements Consumer<OpenRun> {
    private static final ActionContext CUE = ActionContext.of(Phase.EXPLORE, Event.NONE, "Walk at random");

    private final PlausibleValue plausible = new PlausibleValue();

    @Override
    public void accept(OpenRun openRun) {
        var random = new Random(openRun.runContext().settings().seed());
        openRun.firstDevice().perform(Scenario.of("random", "Walk at random", List.of()), session -> {
            while (session.budget().actionsLeft() > 0) {
                List<Move> moves = moves(session);
                try {
                    session.executor().execute(moves.get(random.nextInt(moves.size())), CUE);
                } catch (Refusal refused) {
                    session.note(Level.DETAIL, String.valueOf(refused.getMessage()));
                }
            }
        });
    }

    private List<Move> moves(PlaySession session) {
        Trace trace = session.trace();
        if (trace.died()) {
            return List.of(Moves.of(ActionKind.RESTART));
        }
        View view = session.view();
        List<Move> moves = new ArrayList<>(List.of(Moves.of(ActionKind.BACK)));
        view.usable()
                .forEach(control -> moves.add(
                        control.role() == Control.Role.FIELD
                                ? Moves.input(control, plausible.forField(control, ""), view)
                                : Moves.tap(control, view)));
        view.mainList()
                .filter(list -> view.overflows())
                .ifPresent(list -> moves.add(Moves.scroll(Direction.DOWN, list, view)));
        return moves;
    }
}
