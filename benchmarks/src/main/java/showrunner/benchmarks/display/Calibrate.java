package showrunner.benchmarks.display;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;

/**
 * Fits the detector's confidences on the tuning apps, and prints a new {@code calibration.properties}. Arguments: the
 * data folder, and optionally one for pictures of the mistakes.
 */
public final class Calibrate {
    /** In use most screens are correct, so a false alarm counts as this many. */
    private static final double WEIGHT_OF_FALSE_ALARM = 3;

    /** Keeps the curve from becoming a step where the few examples happen to separate. */
    private static final double PULL_TO_PRESENT = 0.5;

    private Calibrate() {}

    public static void main(String[] arguments) throws IOException {
        var present = new Properties();
        try (InputStream file =
                Objects.requireNonNull(DisplayInspector.class.getResourceAsStream("calibration.properties"))) {
            present.load(file);
        }
        List<CleanScreen> screens = Corpus.read(List.of(Path.of(arguments[0])), Split.TUNING);
        try (var inspector = new DisplayInspector()) {
            List<Trial> trials = Trial.run(
                    screens,
                    inspector,
                    arguments.length > 1 ? new Mistakes(Path.of(arguments[1])) : (trial, picture) -> {});
            DisplayBenchmark.printScores(trials);
            FalseAlarms.print(screens, inspector);
            for (IssueKind kind : IssueKind.values()) {
                double[] correction = fit(examples(kind, trials));
                double slope = Double.parseDouble(present.getProperty(kind.word() + ".slope"));
                double offset = Double.parseDouble(present.getProperty(kind.word() + ".offset"));
                System.out.printf(
                        Locale.ROOT,
                        "%s.slope=%.2f%n%1$s.offset=%.2f%n",
                        kind.word(),
                        correction[0] * slope,
                        correction[0] * offset + correction[1]);
            }
        }
    }

    private static List<Example> examples(IssueKind kind, List<Trial> trials) {
        List<Example> examples = new ArrayList<>();
        for (Trial trial : trials) {
            for (DisplayIssue issue : trial.found(kind, 0)) {
                boolean right = trial.isPointedAtBy(issue);
                boolean fromNetwork = trial.fault() == null
                        || issue.box().left() > 0
                        || issue.box().top() > 0;
                if (fromNetwork && (right || trial.fault() == null)) {
                    examples.add(new Example(Math.log(issue.confidence() / (1 - issue.confidence())), right));
                }
            }
        }
        return examples;
    }

    /** Platt scaling by gradient descent: the factor and the term that correct a logit. */
    private static double[] fit(List<Example> examples) {
        double factor = 1;
        double term = 0;
        for (int step = 0; step < 20_000; step++) {
            double factorSlope = PULL_TO_PRESENT * (factor - 1);
            double termSlope = PULL_TO_PRESENT * term;
            for (Example example : examples) {
                double predicted = 1 / (1 + Math.exp(-(factor * example.logit + term)));
                double error = example.right ? predicted - 1 : predicted * WEIGHT_OF_FALSE_ALARM;
                factorSlope += error * example.logit;
                termSlope += error;
            }
            factor -= 0.002 * factorSlope;
            term -= 0.002 * termSlope;
        }
        return new double[] {factor, term};
    }

    private record Example(double logit, boolean right) {}
}
