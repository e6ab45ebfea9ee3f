package showrunner.benchmarks.exploring;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import showrunner.agents.Show;
import showrunner.agents.matching.PlausibleValue;
import showrunner.agents.orchestrator.Curtain;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.scenarios.Scenario;

/** The baseline: each enabled control, a scroll and Back are equally likely. It too is brought back when it leaves the app. */
final class RandomWalker implements Consumer<Show> {
    private static final Cue CUE = Cue.of(Phase.EXPLORE, Event.NONE, "Walk at random");

    private final PlausibleValue plausible = new PlausibleValue();

    @Override
    public void accept(Show show) {
        var random = new Random(show.production().rules().seed());
        new Curtain(show.venue()).perform(Scenario.of("random", "Walk at random", List.of()), performance -> {
            while (performance.actionsLeft() > 0) {
                List<Move> moves = moves(performance);
                try {
                    performance.act(moves.get(random.nextInt(moves.size())), CUE);
                } catch (Refusal refused) {
                    performance.note(Level.DETAIL, String.valueOf(refused.getMessage()));
                }
            }
        });
    }

    private List<Move> moves(Performance performance) {
        Take take = performance.take();
        if (take.size() > 0 && take.last().fatal()) {
            return List.of(Moves.of(ActionKind.RESTART));
        }
        View view = performance.view();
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
