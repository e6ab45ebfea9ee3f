package showrunner.controls.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import showrunner.device.ActionKind;
import showrunner.graph.map.PlayedRoute;
import showrunner.reports.journal.Phase;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** The way by which a trace came to its last screen, without the round trips that changed nothing. */
final class RouteTaken {
    private static final Set<ActionKind> LOOKING = Set.of(ActionKind.BACK, ActionKind.SCROLL);

    private RouteTaken() {}

    /** Empty if it is no route to recommend: the app crashed on it, or it is the setup, which every story plays first. */
    static Optional<PlayedRoute> of(Trace trace, String appVersion) {
        if (trace.transitions().stream()
                .anyMatch(made -> made.fatal() || made.context().phase() == Phase.SETUP)) {
            return Optional.empty();
        }
        List<Transition> kept = new ArrayList<>();
        // The moves before this index may have changed the app's data, so no round trip reaches back over them.
        int fixed = 0;
        for (int i = 0; i < trace.size(); i++) {
            Transition made = trace.get(i);
            if (made.missed()) {
                continue;
            }
            kept.add(made);
            if (!LOOKING.contains(made.kind()) && !Navigator.navigates(trace, i)) {
                fixed = kept.size();
            }
            for (int start = fixed; start < kept.size(); start++) {
                if (same(kept.get(start).before(), made.after())) {
                    kept.subList(start, kept.size()).clear();
                }
            }
        }
        return Optional.of(new PlayedRoute(
                appVersion,
                kept.stream()
                        .map(made -> new PlayedRoute.Leg(
                                made.move().sentence(), made.before().id()))
                        .toList()));
    }

    private static boolean same(View one, View other) {
        return one.id().equals(other.id()) && one.content().equals(other.content());
    }
}
