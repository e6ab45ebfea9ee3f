package showrunner.benchmarks.display;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;

/** Counts the untouched screens that are flagged. Argument: a folder of runs, or of screenshots that all have hierarchies or all have none. */
public final class FalseAlarms {
    private FalseAlarms() {}

    public static void main(String[] arguments) throws IOException {
        List<CleanScreen> screens = new ArrayList<>(Corpus.ofRuns(Path.of(arguments[0])));
        for (Split split : Split.values()) {
            screens.addAll(Corpus.read(List.of(Path.of(arguments[0])), split));
        }
        if (screens.isEmpty()) {
            for (Path picture : Corpus.pictures(Path.of(arguments[0]))) {
                screens.add(new CleanScreen(Corpus.appOf(picture), picture, List.of()));
            }
        }
        try (var inspector = new DisplayInspector()) {
            print(screens, inspector);
        }
    }

    static void print(List<CleanScreen> screens, DisplayInspector inspector) {
        List<Double> alone = new ArrayList<>();
        List<Double> withHierarchy = new ArrayList<>();
        for (CleanScreen screen : screens) {
            BufferedImage picture = screen.read();
            List<DisplayIssue> issues = inspector.inspect(picture);
            alone.add(surest(screen, "pixels alone", issues));
            if (!screen.elements().isEmpty()) {
                issues = inspector.inspect(picture, screen.elements(), DisplayIssue.LIKELY);
            }
            withHierarchy.add(surest(screen, "with hierarchy", issues));
        }
        System.out.printf(
                "Untouched screens: %d, of %d apps%n",
                screens.size(),
                screens.stream().map(CleanScreen::app).distinct().count());
        for (double least : List.of(DisplayIssue.LIKELY, DisplayIssue.TRUSTED)) {
            System.out.printf(
                    Locale.ROOT,
                    "Flagged at %.2f: %d from pixels alone, %d with the hierarchy%n",
                    least,
                    reaching(least, alone),
                    reaching(least, withHierarchy));
        }
    }

    private static double surest(CleanScreen screen, String way, List<DisplayIssue> issues) {
        if (issues.isEmpty()) {
            return 0;
        }
        DisplayIssue issue = issues.get(0);
        System.out.printf(
                Locale.ROOT,
                "  %s, %s: %s %.2f at %s%n",
                screen.name(),
                way,
                issue.kind().word(),
                issue.confidence(),
                issue.box());
        return issue.confidence();
    }

    private static long reaching(double least, List<Double> confidences) {
        return confidences.stream().filter(confidence -> confidence >= least).count();
    }
}
