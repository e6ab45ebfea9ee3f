package showrunner.benchmarks.display;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;

/** Measures the detector on the apps kept out of training and tuning. Arguments: the data folder, and optionally one for pictures of the mistakes. */
public final class DisplayBenchmark {
    private DisplayBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        List<CleanScreen> screens = Corpus.read(List.of(Path.of(arguments[0])), Split.TEST);
        try (var inspector = new DisplayInspector()) {
            List<DetectorTrial> trials = DetectorTrial.run(
                    screens,
                    inspector,
                    arguments.length > 1 ? new Mistakes(Path.of(arguments[1])) : (trial, picture) -> {});
            printScores(trials);
            printReliability(trials);
            FalseAlarms.print(screens, inspector);
        }
    }

    private static void printScores(List<DetectorTrial> trials) {
        System.out.println(
                "| Kind | Faults | Found | Precision | Recall | AP at IoU 0.5 | Precision when trusted | Recall when trusted |");
        for (IssueKind kind : IssueKind.values()) {
            Scores scores = Scores.of(kind, trials);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %d | %.2f | %.2f | %.2f | %.2f | %.2f |%n",
                    kind.word(),
                    scores.faults(),
                    scores.hits(DisplayIssue.LIKELY),
                    scores.precision(DisplayIssue.LIKELY),
                    scores.recall(DisplayIssue.LIKELY),
                    scores.averagePrecision(),
                    scores.precision(DisplayIssue.TRUSTED),
                    scores.recall(DisplayIssue.TRUSTED));
        }
    }

    private static void printReliability(List<DetectorTrial> trials) {
        double[] bounds = {0.2, DisplayIssue.LIKELY, 0.8, DisplayIssue.TRUSTED, 1};
        for (int band = 1; band < bounds.length; band++) {
            int reports = 0;
            int right = 0;
            for (IssueKind kind : IssueKind.values()) {
                for (DetectorTrial trial : DetectorTrial.about(kind, trials)) {
                    for (DisplayIssue issue : trial.found(kind, bounds[band - 1])) {
                        reports += issue.confidence() < bounds[band] ? 1 : 0;
                        right += issue.confidence() < bounds[band] && trial.isPointedAtBy(issue) ? 1 : 0;
                    }
                }
            }
            System.out.printf(
                    Locale.ROOT,
                    "Confidence %.2f to %.2f: %d of %d reports are right%n",
                    bounds[band - 1],
                    bounds[band],
                    right,
                    reports);
        }
    }
}
