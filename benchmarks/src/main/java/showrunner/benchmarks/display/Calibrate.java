package showrunner.benchmarks.display;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import showrunner.vision.Images;
import showrunner.vision.display.Calibration;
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

    private static final double FIRST_OFFSET = -10;

    private Calibrate() {}

    public static void main(String[] arguments) throws IOException {
        List<CleanScreen> screens = new ArrayList<>(Corpus.read(List.of(Path.of(arguments[0])), Split.TUNING));
        var phrases = new DrawnTexts(new Dice(1), screens);
        for (Path picture : Corpus.pictures(Path.of(arguments[1]))) {
            screens.add(new CleanScreen("pictures", picture, Blobs.in(Images.read(picture), phrases)));
        }
        DetectorTrial.Observer observer =
                arguments.length > 2 ? new Mistakes(Path.of(arguments[2])) : (trial, picture) -> {};
        // Of two marks in one place the surer is kept, so offsets change the examples. Hence a fixed start, and a
        // second fit.
        Calibration rough = refitted(new Calibration(kind -> FIRST_OFFSET), screens, (trial, picture) -> {});
        Calibration fitted = refitted(rough, screens, observer);
        for (IssueKind kind : IssueKind.values()) {
            System.out.printf(
                    Locale.ROOT, "%s=%.1f%n", kind.word(), fitted.offset().applyAsDouble(kind));
        }
    }

    private static Calibration refitted(Calibration start, List<CleanScreen> screens, DetectorTrial.Observer observer)
            throws IOException {
        try (var inspector = new DisplayInspector(start)) {
            List<DetectorTrial> trials = DetectorTrial.run(screens, inspector, observer);
            Map<IssueKind, Double> offsets = new EnumMap<>(IssueKind.class);
            for (IssueKind kind : IssueKind.values()) {
                offsets.put(kind, start.offset().applyAsDouble(kind) + shift(examples(kind, trials)));
            }
            return new Calibration(kind -> Objects.requireNonNull(offsets.get(kind)));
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
                    double logit =
                            Math.log(issue.confidence() / Math.max(1e-9, Calibration.CERTAIN - issue.confidence()));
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
