package showrunner.exploration.recommend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One layer of gated recurrent units over one-hot actions, trained with the pairwise BPR loss: the action that came
 * next should outscore others, drawn by their popularity.
 */
public final class Gru implements Ranker {
    private static final int UNITS = 24;
    private static final int NEGATIVES = 12;
    private static final int MOST_EPOCHS = 30;

    /** Training ends after about this many actions, so that a large tracker takes seconds. */
    private static final int MOST_STEPS = 150_000;

    /** One moment of a session, with what is needed to pass a gradient back through it. */
    private record Cell(
            int action,
            double[] before,
            double[] update,
            double[] reset,
            double[] gated,
            double[] fresh,
            double[] after) {}

    /** Each is laid out as the update gate's units, then the reset gate's, then the candidate's. */
    final Weights input;

    final Weights recurrent;
    final Weights output;

    Gru(int actions, Random random) {
        input = new Weights(actions, 3 * UNITS, random);
        recurrent = new Weights(3 * UNITS, UNITS, random);
        output = new Weights(actions, UNITS, random);
    }

    /** The same sessions always give the same model. */
    public static Gru train(List<int[]> sessions, int actions) {
        var random = new Random(actions);
        var gru = new Gru(actions, random);
        // Every action once more, so that the rare ones are pushed down too.
        int[] pool = IntStream.concat(sessions.stream().flatMapToInt(Arrays::stream), IntStream.range(0, actions))
                .toArray();
        List<int[]> order = new ArrayList<>(sessions);
        int epochs = Math.max(1, Math.min(MOST_EPOCHS, MOST_STEPS / Math.max(1, pool.length)));
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(order, random);
            for (int[] session : order) {
                gru.learn(session, () -> pool[random.nextInt(pool.length)]);
                List.of(gru.input, gru.recurrent, gru.output).forEach(Weights::step);
            }
        }
        return gru;
    }

    @Override
    public double[] scores(int[] history) {
        List<Cell> cells = unroll(history, history.length);
        double[] state = cells.get(cells.size() - 1).after();
        double[] scores = new double[output.value.length];
        Arrays.setAll(scores, action -> output.times(action, state));
        return scores;
    }

    /** Adds the session's gradients to the weights', and gives its loss. */
    double learn(int[] session, IntSupplier negatives) {
        List<Cell> cells = unroll(session, session.length - 1);
        double loss = 0;
        double[] slope = new double[UNITS];
        for (int time = cells.size() - 1; time >= 0; time--) {
            double[] state = cells.get(time).after();
            int next = session[time + 1];
            for (int i = 0; i < NEGATIVES; i++) {
                int other = negatives.getAsInt();
                if (other != next) {
                    double right = sigmoid(output.times(next, state) - output.times(other, state));
                    loss -= Math.log(right) / NEGATIVES;
                    output.back(next, state, (right - 1) / NEGATIVES, slope);
                    output.back(other, state, (1 - right) / NEGATIVES, slope);
                }
            }
            slope = back(cells.get(time), slope);
        }
        return loss;
    }

    private List<Cell> unroll(int[] session, int length) {
        List<Cell> cells = new ArrayList<>();
        for (int time = 0; time < length; time++) {
            cells.add(forward(
                    session[time],
                    time == 0 ? new double[UNITS] : cells.get(time - 1).after()));
        }
        return cells;
    }

    private Cell forward(int action, double[] before) {
        double[] in = input.value[action];
        double[] update = units(i -> sigmoid(in[i] + recurrent.times(i, before)));
        double[] reset = units(i -> sigmoid(in[UNITS + i] + recurrent.times(UNITS + i, before)));
        double[] gated = units(i -> reset[i] * before[i]);
        double[] fresh = units(i -> Math.tanh(in[2 * UNITS + i] + recurrent.times(2 * UNITS + i, gated)));
        return new Cell(
                action,
                before,
                update,
                reset,
                gated,
                fresh,
                units(i -> before[i] + update[i] * (fresh[i] - before[i])));
    }

    /** From the loss's slope at the state after a cell, to that at the state before it. */
    private double[] back(Cell cell, double[] slope) {
        double[] toBefore = units(i -> slope[i] * (1 - cell.update[i]));
        double[] toGated = new double[UNITS];
        for (int i = 0; i < UNITS; i++) {
            double toFresh = slope[i] * cell.update[i] * (1 - cell.fresh[i] * cell.fresh[i]);
            input.add(cell.action, 2 * UNITS + i, toFresh);
            recurrent.back(2 * UNITS + i, cell.gated, toFresh, toGated);
        }
        for (int i = 0; i < UNITS; i++) {
            double toUpdate = slope[i] * (cell.fresh[i] - cell.before[i]) * cell.update[i] * (1 - cell.update[i]);
            double toReset = toGated[i] * cell.before[i] * cell.reset[i] * (1 - cell.reset[i]);
            toBefore[i] += toGated[i] * cell.reset[i];
            input.add(cell.action, i, toUpdate);
            input.add(cell.action, UNITS + i, toReset);
            recurrent.back(i, cell.before, toUpdate, toBefore);
            recurrent.back(UNITS + i, cell.before, toReset, toBefore);
        }
        return toBefore;
    }

    private static double[] units(IntToDoubleFunction value) {
        double[] units = new double[UNITS];
        Arrays.setAll(units, value);
        return units;
    }

    private static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }
}
