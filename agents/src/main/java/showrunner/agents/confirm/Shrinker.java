package showrunner.agents.confirm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import showrunner.agents.atlas.Atlas;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.ActionKind;
import showrunner.reports.evidence.Move;

/**
 * Cuts a take down to the fewest moves that still show a bug. It tries the longest cuts first, and only those after
 * which the next move's control would be on the screen, so that few rehearsals are wasted.
 */
final class Shrinker {
    /** A restart takes about as long as this many actions. */
    private static final int RESTART_COST = 2;

    private record Cut(int from, int to) {}

    private final Function<List<Move>, Rehearsal.Result> rehearse;
    private final boolean keepState;

    /**
     * @param keepState whether moves that may change the app's data must stay. Without them a contextual bug would
     *     seem to show on a correct screen, and on a device that is not wiped their effect lingers from the last take.
     */
    Shrinker(Function<List<Move>, Rehearsal.Result> rehearse, boolean keepState) {
        this.rehearse = rehearse;
        this.keepState = keepState;
    }

    /** @param budget the most actions to spend */
    Rehearsal.Result shrink(Rehearsal.Result shown, int budget) {
        Rehearsal.Result best = shown;
        Set<List<String>> tried = new HashSet<>();
        Deque<Cut> cuts = cuts(best.take());
        int left = budget;
        while (!cuts.isEmpty()) {
            List<Move> fewer = without(best.take().moves(), cuts.remove());
            if (fewer.size() + RESTART_COST > left
                    || !tried.add(fewer.stream().map(Move::sentence).toList())) {
                continue;
            }
            Rehearsal.Result result = rehearse.apply(fewer);
            left -= result.take().size() + RESTART_COST;
            if (result.shown() && result.take().size() < best.take().size()) {
                best = result;
                cuts = cuts(best.take());
            }
        }
        return best;
    }

    private Deque<Cut> cuts(Take take) {
        List<Cut> cuts = new ArrayList<>();
        for (int from = 0; from < take.size() - 1; from++) {
            for (int to = from + 1; to < take.size() && !(keepState && altersData(take, to - 1)); to++) {
                if (joins(take.get(from).before(), take.get(to))) {
                    cuts.add(new Cut(from, to));
                }
            }
        }
        cuts.sort(Comparator.comparing(cut -> cut.from() - cut.to()));
        return new ArrayDeque<>(cuts);
    }

    private static boolean joins(View view, Beat next) {
        return next.move().control() == null || next.kind() == ActionKind.SCROLL
                ? view.id().equals(next.before().id())
                : Moves.again(next.move(), view).isPresent();
    }

    private static boolean altersData(Take take, int index) {
        Beat beat = take.get(index);
        boolean looksOnly = beat.kind() == ActionKind.SCROLL || beat.kind() == ActionKind.BACK;
        return !looksOnly && !Atlas.navigates(take, index);
    }

    private static List<Move> without(List<Move> moves, Cut cut) {
        List<Move> fewer = new ArrayList<>(moves);
        fewer.subList(cut.from(), cut.to()).clear();
        return fewer;
    }
}
