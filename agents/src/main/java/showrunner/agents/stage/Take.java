package showrunner.agents.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import showrunner.reports.evidence.Move;

/**
 * Everything since the app was last started afresh. Playing its moves again from such a start shows the same things.
 * Only the latest beats keep their pictures.
 */
public record Take(List<Beat> beats) {
    public static final Take EMPTY = new Take(List.of());

    private static final int WITH_PICTURES = 30;

    public Take {
        beats = List.copyOf(beats);
    }

    public Take plus(Beat beat) {
        List<Beat> longer = new ArrayList<>(beats);
        longer.add(beat);
        int fading = longer.size() - 1 - WITH_PICTURES;
        if (fading >= 0) {
            longer.set(fading, longer.get(fading).faded());
        }
        return new Take(longer);
    }

    public int size() {
        return beats.size();
    }

    public Beat get(int index) {
        return beats.get(index);
    }

    public Beat last() {
        return beats.get(beats.size() - 1);
    }

    /** The beats from that index on. */
    public List<Beat> since(int index) {
        return beats.subList(index, beats.size());
    }

    public List<Move> moves() {
        return beats.stream().map(Beat::move).toList();
    }

    /** The index of the latest beat before the given one that passes the test, or -1. */
    public int latest(int before, Predicate<Beat> test) {
        int index = before - 1;
        while (index >= 0 && !test.test(beats.get(index))) {
            index--;
        }
        return index;
    }
}
