package showrunner.benchmarks.display;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;
import showrunner.vision.display.IssueKind;

/**
 * One screenshot put to the detector, from its pixels alone.
 *
 * @param fault null for an untouched screen
 * @param issues all that it found, however unsure
 */
record DetectorTrial(CleanScreen screen, @Nullable DrawnFault fault, List<DisplayIssue> issues) {
    private static final long SEED = 2;

    /** Sees each picture, to keep it or to time it. */
    interface Observer {
        void saw(DetectorTrial trial, BufferedImage picture) throws IOException;
    }

    /** Each screen untouched, and with one fault of each kind that it has a place for. A third are JPEGs. */
    static List<DetectorTrial> run(List<CleanScreen> screens, DisplayInspector inspector, Observer observer)
            throws IOException {
        var dice = new Dice(SEED);
        Map<IssueKind, Rule> rules =
                Rule.all(dice, new DrawnWidgets(dice, new Supplies(), new DrawnTexts(dice, screens)));
        List<DetectorTrial> trials = new ArrayList<>();
        for (CleanScreen screen : screens) {
            Sheet clean = Sheet.of(screen);
            trials.add(observed(screen, null, clean.image, inspector, observer));
            for (IssueKind kind : IssueKind.values()) {
                Sheet sheet = clean.copy();
                if (kind == IssueKind.BLURRED && !sheet.targets.isEmpty() && dice.chance(0.5)) {
                    sheet.faults.add(new BlurRule(dice).drawEverywhere(sheet));
                } else if (!Optional.ofNullable(rules.get(kind)).orElseThrow().applyTo(sheet)) {
                    continue;
                }
                BufferedImage picture =
                        dice.chance(1.0 / 3) ? Jpeg.roundTrip(sheet.image, dice.between(0.6, 0.9)) : sheet.image;
                trials.add(observed(screen, sheet.faults.get(0), picture, inspector, observer));
            }
        }
        return trials;
    }

    private static DetectorTrial observed(
            CleanScreen screen,
            @Nullable DrawnFault fault,
            BufferedImage picture,
            DisplayInspector inspector,
            Observer observer)
            throws IOException {
        var trial = new DetectorTrial(screen, fault, inspector.inspect(picture, List.of(), 0));
        observer.saw(trial, picture);
        return trial;
    }

    boolean has(IssueKind kind) {
        return fault != null && fault.kind() == kind;
    }

    /** The trials that judge a kind: those with such a fault, and the same screens untouched. */
    static List<DetectorTrial> about(IssueKind kind, List<DetectorTrial> trials) {
        List<CleanScreen> broken = trials.stream()
                .filter(trial -> trial.has(kind))
                .map(DetectorTrial::screen)
                .toList();
        return trials.stream()
                .filter(trial -> trial.has(kind) || (trial.fault == null && broken.contains(trial.screen)))
                .toList();
    }

    List<DisplayIssue> found(IssueKind kind, double leastConfidence) {
        return issues.stream()
                .filter(issue -> issue.kind() == kind && issue.confidence() >= leastConfidence)
                .toList();
    }

    /** Whether the issue is of the fault's kind and lies on it, however well its box fits. */
    boolean isPointedAtBy(DisplayIssue issue) {
        return fault != null
                && fault.kind() == issue.kind()
                && Math.max(issue.box().shareIn(fault.box()), fault.box().shareIn(issue.box())) > 0.4;
    }

    double iou(DisplayIssue issue) {
        return fault != null && fault.kind() == issue.kind() ? fault.box().iou(issue.box()) : 0;
    }
}
