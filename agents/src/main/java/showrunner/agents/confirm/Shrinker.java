package showrunner.agents.confirm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * Cuts a trace down to the fewest moves that still show a bug. It tries the longest cuts first, and only those after
 * which the next move's control would be on the screen, so that few rehearsals are wasted.
 */
final class Shrinker {
    /** A restart takes about as long as this many actions. */
    private static final int RESTART_COST = 2;

    private record Cut(int from, int to) {}

    private final Function<List<Move>, BugReplay.Result> rehearse;
    private final boolean keepState;

    /**
     * @param keepState whether moves that may change the app's data must stay. Without them a contextual bug would
     *     seem to show on a correct screen, and on a device that is not wiped their effect lingers from the last trace.
     */
    Shrinker(Function<List<Move>, BugReplay.Result> rehearse, boolean keepState) {
        this.rehearse = rehearse;
        this.keepState = keepState;
    }

    /** @param budget the most actions to spend */
    BugReplay.Result shrink(BugReplay.Result shown, int budget) {
        BugReplay.Result best = shown;
        Set<List<String>> tried = new HashSet<>();
        Deque<Cut> cuts = cuts(best.trace());
        int left = budget;
        while (!cuts.isEmpty()) {
            List<Move> fewer = without(best.trace().moves(), cuts.remove());
            if (fewer.size() + RESTART_COST > left
                    || !tried.add(fewer.stream().map(Move::sentence).toList())) {
                continue;
            }
            BugReplay.Result result = rehearse.apply(fewer);
            left -= result.trace().size() + RESTART_COST;
            if (result.shown() && result.trace().size() < best.trace().size()) {
                best = result;
                cuts = cuts(best.trace());
            }
        }
        return best;
    }

    private Deque<Cut> cuts(Trace trace) {
        List<Cut> cuts = new ArrayList<>();
        for (int from = 0; from < trace.size() - 1; from++) {
            for (int to = from + 1; to < trace.size() && !(keepState && altersData(trace, to - 1)); to++) {
                if (joins(trace.get(from).before(), trace.get(to))) {
                    cuts.add(new Cut(from, to));
                }
            }
        }
        cuts.sort(Comparator.comparing(cut -> cut.from() - cut.to()));
        return new ArrayDeque<>(cuts);
    }

    private static boolean joins(View view, Transition next) {
        return next.move().control() == null || next.kind() == ActionKind.SCROLL
                ? view.id().equals(next.before().id())
                : Moves.again(next.move(), view).isPresent();
    }

    private static boolean altersData(Trace trace, int index) {
        Transition transition = trace.get(index);
        boolean looksOnly = transition.kind() == ActionKind.SCROLL || transition.kind() == ActionKind.BACK;
        return !looksOnly && !Navigator.navigates(trace, index);
    }

    private static List<Move> without(List<Move> moves, Cut cut) {
        List<Move> fewer = new ArrayList<>(moves);
        fewer.subList(cut.from(), cut.to()).clear();
        return fewer;
    }
}
