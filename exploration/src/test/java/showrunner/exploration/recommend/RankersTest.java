package showrunner.exploration.recommend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RankersTest {
    @Test
    void theGrusGradientsAreThoseOfItsLoss() {
        var gru = new Gru(5, new Random(1));
        loss(gru);
        List<Weights> all = List.of(gru.input, gru.recurrent, gru.output);
        List<double[]> slopes =
                all.stream().map(weights -> weights.gradient[1].clone()).toList();

        for (int w = 0; w < all.size(); w++) {
            double[] row = all.get(w).value[1];
            for (int i = 0; i < row.length; i++) {
                row[i] += 1e-5;
                double above = loss(gru);
                row[i] -= 2e-5;
                double below = loss(gru);
                row[i] += 1e-5;
                assertThat(slopes.get(w)[i]).isCloseTo((above - below) / 2e-5, within(1e-7));
            }
        }
    }

    @Test
    void onlyTheGruRemembersMoreThanTheLastAction() {
        List<int[]> sessions = Collections.nCopies(10, List.of(new int[] {0, 2, 3}, new int[] {1, 2, 4})).stream()
                .flatMap(List::stream)
                .toList();
        var gru = new Ranks();
        var knn = new Ranks();

        for (int[] session : sessions.subList(0, 2)) {
            gru.add(Gru.train(sessions, 5), session);
            knn.add(new ItemKnn(sessions, 5), session);
        }

        assertThat(gru.recall(1)).isEqualTo(1);
        assertThat(knn.recall(1)).isLessThanOrEqualTo(0.5);
    }

    @Test
    void theMeasuresFollowThePlacesAndATieCountsAgainst() {
        var ranks = new Ranks();

        ranks.add(history -> new double[] {3, 2, 2, 0}, new int[] {3, 0, 1});

        assertThat(ranks.recall(1)).isEqualTo(0.5);
        assertThat(ranks.precision(5)).isEqualTo(0.2);
        assertThat(ranks.meanReciprocal(5)).isCloseTo((1 + 1 / 3.0) / 2, within(1e-9));
    }

    private static double loss(Gru gru) {
        var negatives = new Random(2);
        return gru.learn(new int[] {0, 1, 2, 1, 4}, () -> negatives.nextInt(5));
    }
}
