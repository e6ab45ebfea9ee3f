package showrunner.benchmarks.display;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;

/** How well one kind of fault was found, on as many untouched screens as faulty ones. */
record Scores(IssueKind kind, List<DetectorTrial> trials) {
    private static final double LEAST_IOU = 0.5;

    static Scores of(IssueKind kind, List<DetectorTrial> all) {
        return new Scores(kind, DetectorTrial.about(kind, all));
    }

    long faults() {
        return trials.stream().filter(trial -> trial.has(kind)).count();
    }

    /** Of the screenshots flagged for this kind, the share in which a report lies on such a fault. */
    double precision(double leastConfidence) {
        return (double) hits(leastConfidence)
                / trials.stream()
                        .filter(trial -> !trial.found(kind, leastConfidence).isEmpty())
                        .count();
    }

    double recall(double leastConfidence) {
        return (double) hits(leastConfidence) / faults();
    }

    /** The area under the interpolated curve of precision against recall; a second box on one fault is wrong. */
    double averagePrecision() {
        List<Ranked> ranking = new ArrayList<>();
        for (DetectorTrial trial : trials) {
            boolean taken = false;
            for (DisplayIssue issue : trial.found(kind, 0)) {
                boolean right = !taken && trial.iou(issue) >= LEAST_IOU;
                taken |= right;
                ranking.add(new Ranked(issue.confidence(), right));
            }
        }
        ranking.sort(Comparator.comparingDouble(Ranked::confidence).reversed());
        long right = ranking.stream().filter(Ranked::right).count();
        double best = 0;
        double area = 0;
        for (int rank = ranking.size(); rank > 0; rank--) {
            best = Math.max(best, (double) right / rank);
            if (ranking.get(rank - 1).right()) {
                area += best;
                right--;
            }
        }
        return area / faults();
    }

    long hits(double leastConfidence) {
        return trials.stream()
                .filter(trial -> trial.found(kind, leastConfidence).stream().anyMatch(trial::isPointedAtBy))
                .count();
    }

    private record Ranked(double confidence, boolean right) {}
}
