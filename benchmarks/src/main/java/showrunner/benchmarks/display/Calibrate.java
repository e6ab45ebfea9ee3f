package showrunner.benchmarks.display;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import showrunner.vision.Images;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;

/**
 * Fits the detector's confidences on the tuning apps, and prints a new {@code calibration.properties}. Arguments: the
 * data folder, a folder of screenshots with no hierarchy that were not trained on, and optionally one for pictures of the
 * mistakes.
 */
public final class Calibrate {
    /** In use most screens are correct, so a false alarm counts as this many. */
    private static final double WEIGHT_OF_FALSE_ALARM = 3;

    /** Keeps the curve from becoming a step where the few examples happen to separate. */
    private static final double PULL_TO_PRESENT = 0.5;

    private static final double MOST_CONFIDENT = 0.995;

    private Calibrate() {}

    public static void main(String[] arguments) throws IOException {
        var present = new Properties();
        try (InputStream file =
                Objects.requireNonNull(DisplayInspector.class.getResourceAsStream("calibration.properties"))) {
            present.load(file);
        }
        List<CleanScreen> screens = new ArrayList<>(Corpus.read(List.of(Path.of(arguments[0])), Split.TUNING));
        var phrases = new Phrases(new Dice(1), screens);
        for (Path picture : Corpus.pictures(Path.of(arguments[1]))) {
            screens.add(new CleanScreen("pictures", picture, Blobs.in(Images.read(picture), phrases)));
        }
        try (var inspector = new DisplayInspector()) {
            List<Trial> trials = Trial.run(
                    screens,
                    inspector,
                    arguments.length > 2 ? new Mistakes(Path.of(arguments[2])) : (trial, picture) -> {});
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
                    double logit = Math.log(issue.confidence() / Math.max(1e-9, MOST_CONFIDENT - issue.confidence()));
                    examples.add(new Example(logit, right));
                }
            }
        }
        return examples;
    }

    /** Platt scaling by gradient descent: the factor and the term that correct a logit. */
    private static double[] fit(List<Example> examples) {
        double factor = 1;
        double term = 0;
        for (int step = 0; step < 100_000; step++) {
            double factorSlope = PULL_TO_PRESENT * (factor - 1);
            double termSlope = PULL_TO_PRESENT * term;
            for (Example example : examples) {
                double predicted = 1 / (1 + Math.exp(-(factor * example.logit + term)));
                double error = example.right ? predicted - 1 : predicted * WEIGHT_OF_FALSE_ALARM;
                factorSlope += error * example.logit;
                termSlope += error;
            }
            factor -= 0.05 * factorSlope / (1 + examples.size());
            term -= 0.05 * termSlope / (1 + examples.size());
        }
        return new double[] {factor, term};
    }

    private record Example(double logit, boolean right) {}
}
