package showrunner.exploration.recommend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The places that a ranker gave to the actions that really came next. */
public final class Ranks {
    private final List<Integer> places = new ArrayList<>();

    /** Adds every action of the session but its first. A tie counts against the ranker. */
    public void add(Ranker ranker, int[] session) {
        for (int i = 1; i < session.length; i++) {
            double[] scores = ranker.scores(Arrays.copyOf(session, i));
            double own = scores[session[i]];
            places.add((int) Arrays.stream(scores).filter(score -> score >= own).count());
        }
    }

    public int count() {
        return places.size();
    }

    public double recall(int top) {
        return places.stream().mapToInt(place -> place <= top ? 1 : 0).average().orElse(0);
    }

    /** Only one action is right, so this is at most one in {@code top}. */
    public double precision(int top) {
        return recall(top) / top;
    }

    public double meanReciprocal(int top) {
        return places.stream()
                .mapToDouble(place -> place <= top ? 1.0 / place : 0)
                .average()
                .orElse(0);
    }
}
