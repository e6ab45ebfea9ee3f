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

    /** How far the search for a better offset goes, either way. */
    private static final double MOST_SHIFT = 20;

    private static final double MOST_CONFIDENT = 0.995;

    private Calibrate() {}

    public static void main(String[] arguments) throws IOException {
        var present = new Properties();
        try (InputStream file =
                Objects.requireNonNull(DisplayInspector.class.getResourceAsStream("calibration.properties"))) {
            present.load(file);
        }
        List<CleanScreen> screens = new ArrayList<>(Corpus.read(List.of(Path.of(arguments[0])), Split.TUNING));
        var phrases = new DrawnTexts(new Dice(1), screens);
        for (Path picture : Corpus.pictures(Path.of(arguments[1]))) {
            screens.add(new CleanScreen("pictures", picture, Blobs.in(Images.read(picture), phrases)));
        }
        try (var inspector = new DisplayInspector()) {
            List<DetectorTrial> trials = DetectorTrial.run(
                    screens,
                    inspector,
                    arguments.length > 2 ? new Mistakes(Path.of(arguments[2])) : (trial, picture) -> {});
            DisplayBenchmark.printScores(trials);
            FalseAlarms.print(screens, inspector);
            for (IssueKind kind : IssueKind.values()) {
                double offset = Double.parseDouble(present.getProperty(kind.word()));
                System.out.printf(Locale.ROOT, "%s=%.1f%n", kind.word(), offset + shift(examples(kind, trials)));
            }
        }
    }

    private static List<Example> examples(IssueKind kind, List<DetectorTrial> trials) {
        List<Example> examples = new ArrayList<>();
        for (DetectorTrial trial : trials) {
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

    /**
     * The term that makes the logits fit best, by bisection: the one at which the weighted errors cancel. As in Platt's
     * scaling, a right report aims at a little less than 1. Otherwise a kind with no false alarm has no best term.
     */
    private static double shift(List<Example> examples) {
        double aim = 1 - 1.0 / (examples.stream().filter(Example::right).count() + 2);
        double low = -MOST_SHIFT;
        double high = MOST_SHIFT;
        while (high - low > 0.001) {
            double middle = (low + high) / 2;
            double error = 0;
            for (Example example : examples) {
                double predicted = 1 / (1 + Math.exp(-example.logit - middle));
                error += example.right ? predicted - aim : predicted * WEIGHT_OF_FALSE_ALARM;
            }
            low = error < 0 ? middle : low;
            high = error < 0 ? high : middle;
        }
        return low;
    }

    private record Example(double logit, boolean right) {}
}
