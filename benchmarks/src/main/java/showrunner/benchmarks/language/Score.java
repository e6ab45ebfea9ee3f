package showrunner.benchmarks.language;

import java.util.Locale;

/** Counts towards precision and recall. */
record Score(int correct, int found, int wanted) {
    static final Score NONE = new Score(0, 0, 0);

    Score plus(Score other) {
        return new Score(correct + other.correct, found + other.found, wanted + other.wanted);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "precision %.3f (%d of %d), recall %.3f (%d of %d), F1 %.3f",
                (double) correct / found,
                correct,
                found,
                (double) correct / wanted,
                correct,
                wanted,
                2.0 * correct / (found + wanted));
    }
}
