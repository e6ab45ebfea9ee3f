package showrunner.vision.display;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Finds display issues in screenshots. Thread-safe. The network is loaded on first use, so keep one instance. */
public final class DisplayInspector implements AutoCloseable {
    private static final int SMALLEST_SIDE = 32;

    /** The odds of a mark on something that is mostly meant to look so. */
    private static final double BY_DESIGN = 0.001;

    private final Network network = new Network();
    private final Calibration calibration;

    public DisplayInspector() {
        this(Calibration.shipped());
    }

    /** For fitting a calibration. */
    public DisplayInspector(Calibration calibration) {
        this.calibration = calibration;
    }

    /** The likely issues, surest first. */
    public List<DisplayIssue> inspect(BufferedImage screenshot) {
        return inspect(screenshot, List.of(), DisplayIssue.LIKELY);
    }

    /**
     * The issues of at least the given confidence, surest first.
     *
     * @param elements the views of the window in front; empty where there is no hierarchy
     * @throws DetectorUnavailableException if ONNX Runtime does not run on this machine
     */
    public List<DisplayIssue> inspect(BufferedImage screenshot, List<VisibleView> elements, double leastConfidence) {
        if (Math.min(screenshot.getWidth(), screenshot.getHeight()) < SMALLEST_SIDE) {
            return List.of();
        }
        Luma screen = Luma.of(screenshot);
        // On a screen that is blurred all over, nothing else can be judged.
        List<DisplayIssue> seen =
                Sharpness.ofWholeScreen(screen).map(List::of).orElseGet(() -> marked(screenshot, screen));
        return new HierarchyEvidence(screen, elements)
                .sharpen(seen).stream()
                        .filter(issue -> issue.confidence() > 0 && issue.confidence() >= leastConfidence)
                        .sorted(Comparator.comparingDouble(DisplayIssue::confidence)
                                .reversed())
                        .toList();
    }

    private List<DisplayIssue> marked(BufferedImage screenshot, Luma screen) {
        double scale = WorkingScale.of(screen);
        Luma picture = screen.scaled(scale);
        var secondLook = new SecondLook(network, screen, scale);
        List<DisplayIssue> issues = new ArrayList<>();
        network.score(picture).forEach((kind, scores) -> {
            for (Mark mark : Marks.of(kind, scores, picture)) {
                Box box = mark.box().scaled(1 / scale).intersection(screen.bounds());
                if (box.area() > 0) {
                    double odds = switch (kind) {
                        case NULL_VALUE -> NullLetters.odds(screen, box);
                        case MISSING_IMAGE -> Palette.oddsOfPlaceholder(screenshot, box);
                        // Blur with sharp controls on it is a backdrop.
                        case BLURRED -> Sharpness.isMostlySoft(picture, mark.box()) ? 1 : BY_DESIGN;
                        case OCCLUSION -> Dots.fill(screen, box) ? BY_DESIGN : 1;
                        case TEXT_OVERLAP -> 1;
                    };
                    Mark judged = switch (kind) {
                        case OCCLUSION, TEXT_OVERLAP, MISSING_IMAGE -> secondLook.at(kind, mark);
                        // Another size changes how blurred a line looks, and the letters decide on "null".
                        case BLURRED, NULL_VALUE -> mark;
                    };
                    issues.add(new DisplayIssue(kind, box, calibration.confidence(kind, judged)).weighed(odds));
                }
            }
        });
        return issues.stream()
                .filter(issue -> issues.stream().noneMatch(other -> explains(other, issue)))
                .toList();
    }

    /** One fault often leaves a weaker mark of another kind in the same place. */
    private static boolean explains(DisplayIssue surer, DisplayIssue weaker) {
        return surer.confidence() > weaker.confidence() && weaker.box().shareIn(surer.box()) > 0.6;
    }

    @Override
    public void close() {
        network.close();
    }
}
