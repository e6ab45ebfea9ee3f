package showrunner.benchmarks.review;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Repeats a measurement, and prints it as a row of a table. */
final class Timings {
    private Timings() {}

    /** @param millis takes one measurement */
    static void print(String name, int times, Callable<Double> millis) throws Exception {
        double[] taken = new double[times];
        for (int i = 0; i < times; i++) {
            taken[i] = millis.call();
        }
        double first = taken[0];
        Arrays.sort(taken);
        System.out.printf(
                Locale.ROOT,
                "| %s | first %.0f ms | median %.0f ms | worst %.0f ms |%n",
                name,
                first,
                taken[times / 2],
                taken[times - 1]);
    }
}
