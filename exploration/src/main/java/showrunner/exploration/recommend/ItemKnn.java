package showrunner.exploration.recommend;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Ranks actions by how often they share a session with the last one: the cosine of their session vectors. */
public final class ItemKnn implements Ranker {
    private final List<BitSet> sessionsOf = new ArrayList<>();

    public ItemKnn(List<int[]> sessions, int actions) {
        IntStream.range(0, actions).forEach(action -> sessionsOf.add(new BitSet()));
        for (int i = 0; i < sessions.size(); i++) {
            for (int action : sessions.get(i)) {
                sessionsOf.get(action).set(i);
            }
        }
    }

    @Override
    public double[] scores(int[] history) {
        int last = history[history.length - 1];
        BitSet own = sessionsOf.get(last);
        double[] scores = new double[sessionsOf.size()];
        for (int other = 0; other < scores.length; other++) {
            BitSet theirs = sessionsOf.get(other);
            if (other != last && own.intersects(theirs)) {
                var both = (BitSet) own.clone();
                both.and(theirs);
                scores[other] = both.cardinality() / Math.sqrt((double) own.cardinality() * theirs.cardinality());
            }
        }
        return scores;
    }
}
