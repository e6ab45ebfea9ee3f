package showrunner.exploration.recommend;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;

/** A matrix that learns by Adagrad. Only the rows that a session touched are updated. */
final class Weights {
    private static final double RATE = 0.1;

    final double[][] value;
    final double[][] gradient;
    private final double[][] squares;
    private final BitSet touched = new BitSet();

    Weights(int rows, int columns, Random random) {
        value = new double[rows][columns];
        gradient = new double[rows][columns];
        squares = new double[rows][columns];
        for (double[] row : value) {
            Arrays.setAll(row, column -> random.nextGaussian() * 0.1);
        }
    }

    /** The product of a row and a vector. */
    double times(int row, double[] vector) {
        double sum = 0;
        for (int i = 0; i < vector.length; i++) {
            sum += value[row][i] * vector[i];
        }
        return sum;
    }

    /** Passes the gradient of {@link #times} back to the row, and adds the vector's share to {@code toVector}. */
    void back(int row, double[] vector, double outer, double[] toVector) {
        touched.set(row);
        for (int i = 0; i < vector.length; i++) {
            gradient[row][i] += outer * vector[i];
            toVector[i] += outer * value[row][i];
        }
    }

    void add(int row, int column, double slope) {
        touched.set(row);
        gradient[row][column] += slope;
    }

    void step() {
        touched.stream().forEach(row -> {
            for (int i = 0; i < value[row].length; i++) {
                double slope = gradient[row][i];
                squares[row][i] += slope * slope;
                value[row][i] -= RATE * slope / (Math.sqrt(squares[row][i]) + 1e-6);
                gradient[row][i] = 0;
            }
        });
        touched.clear();
    }
}
