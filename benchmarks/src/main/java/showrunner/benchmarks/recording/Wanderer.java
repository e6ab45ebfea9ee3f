package showrunner.benchmarks.recording;

import java.util.List;
import java.util.Random;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Retrace;
import showrunner.agents.stage.Stage;
import showrunner.agents.stage.View;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Journal;

/** Maps an app by tapping at random, before and apart from the walks that are filmed. */
record Wanderer(Stage stage, Journal journal, Random random) {
    private static final int TOURS = 8;
    private static final int ACTIONS_A_TOUR = 14;

    ScreenMap map() {
        ScreenMap map = ScreenMap.EMPTY;
        for (int tour = 0; tour < TOURS; tour++) {
            stage.reset(true);
            map = map.with(
                    List.of(screen(stage.view())),
                    List.of(MapEdge.start(stage.view().id())));
            for (int action = 0; action < ACTIONS_A_TOUR; action++) {
                Move move = choice(map);
                if (!new Retrace(stage, stage::perform).make(move, false)
                        || !stage.inApp()
                        || stage.take().last().fatal()) {
                    break;
                }
                Beat beat = stage.take().last();
                var transition = new MapEdge(
                        beat.before().id(),
                        beat.kind(),
                        move.control(),
                        null,
                        null,
                        beat.after().id());
                map = map.with(List.of(screen(beat.after())), List.of(transition));
            }
        }
        return map;
    }

    private Move choice(ScreenMap map) {
        View view = stage.view();
        List<Control> untried = map.untried(view.id()).stream()
                .flatMap(control -> control.find(view.controls()).stream())
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.FIELD)
                .toList();
        List<Control> open = untried.isEmpty() ? view.usable().toList() : untried;
        boolean back = open.isEmpty() || (!map.starts().contains(view.id()) && random.nextInt(6) == 0);
        return back ? Moves.of(ActionKind.BACK) : Moves.tap(open.get(random.nextInt(open.size())), view);
    }

    private MapScreen screen(View view) {
        return MapScreen.of(view.screen(), journal.picture(journal.store(view.screen())));
    }
}
