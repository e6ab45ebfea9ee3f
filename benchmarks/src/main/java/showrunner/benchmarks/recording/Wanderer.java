package showrunner.benchmarks.recording;

import java.util.List;
import java.util.Random;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.execution.Replayer;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Journal;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Maps an app by tapping at random, before and apart from the walks that are filmed. */
record Wanderer(PlaySession session, Random random) {
    private static final int TOURS = 8;
    private static final int ACTIONS_A_TOUR = 14;

    ScreenMap map() {
        ScreenMap map = ScreenMap.EMPTY;
        for (int tour = 0; tour < TOURS; tour++) {
            session.restart();
            map = map.with(
                    List.of(screen(session.view())),
                    List.of(MapEdge.start(session.view().id())));
            for (int action = 0; action < ACTIONS_A_TOUR; action++) {
                Move move = choice(map);
                if (!new Replayer(session.executor()).make(move, Replayer.OFF_RECORD, false)
                        || !session.device().inApp()
                        || session.trace().last().fatal()) {
                    break;
                }
                Transition transition = session.trace().last();
                var edge = new MapEdge(
                        transition.before().id(),
                        transition.kind(),
                        move.control(),
                        null,
                        null,
                        transition.after().id());
                map = map.with(List.of(screen(transition.after())), List.of(edge));
            }
        }
        return map;
    }

    private Move choice(ScreenMap map) {
        View view = session.view();
        List<Control> untried = map.untried(view.id()).stream()
                .flatMap(control -> control.find(view.controls()).stream())
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.FIELD)
                .toList();
        List<Control> open = untried.isEmpty() ? view.usable().toList() : untried;
        boolean back = open.isEmpty() || (!map.starts().contains(view.id()) && random.nextInt(6) == 0);
        return back ? Moves.of(ActionKind.BACK) : Moves.tap(open.get(random.nextInt(open.size())), view);
    }

    private MapScreen screen(View view) {
        Journal journal = session.runContext().journal();
        return MapScreen.of(view.screen(), journal.picture(journal.store(view.screen())));
    }
}
