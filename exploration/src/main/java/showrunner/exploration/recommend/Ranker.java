package showrunner.exploration.recommend;

import java.util.Arrays;
import java.util.List;

/** Scores what may come next in a session. Actions are numbered from 0. */
public interface Ranker {
    /** Learns from sessions whose actions are all below the given number. */
    interface Trainer {
        Ranker train(List<int[]> sessions, int actions);
    }

    /** A score for every action, the likelier the higher. The history is not empty. */
    double[] scores(int[] history);

    /** The baseline that ignores the history. */
    static Ranker popularity(List<int[]> sessions, int actions) {
        double[] counts = new double[actions];
        sessions.stream().flatMapToInt(Arrays::stream).forEach(action -> counts[action]++);
        return history -> counts;
    }
}
