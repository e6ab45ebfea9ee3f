package showrunner.cli.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.cli.play.ModelOptions;
import showrunner.prompts.Model;
import showrunner.prompts.ModelSettings;
import showrunner.prompts.Models;
import showrunner.reports.Gate;
import showrunner.reports.Workspace;
import showrunner.reports.text.Plain;
import showrunner.vision.Images;
import showrunner.vision.display.DisplayInspector;
import showrunner.vision.display.DisplayIssue;

/** {@code showrunner inspect}. */
@Command(name = "inspect", description = "Find display issues in screenshots.")
public final class InspectCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "IMAGE", description = "PNG or JPEG files, or folders of them.")
    private List<Path> images = List.of();

    @Option(
            names = "--hierarchy",
            paramLabel = "FILE",
            description =
                    "The uiautomator dump or Appium page source of the one image. Default: an .xml of the image's name.")
    private @Nullable Path hierarchy;

    @Option(names = "--pixels-only", description = "Use no hierarchy.")
    private boolean pixelsOnly;

    @Option(
            names = "--min-confidence",
            paramLabel = "P",
            description = "From 0 to 1. Default: list issues from 0.5, and exit with 1 from 0.95")
    private @Nullable Double chosenConfidence;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where annotated pictures go. Default: inspections/ in the workspace.")
    private @Nullable Path out;

    @Option(
            names = "--fail-on",
            paramLabel = "new|open|none",
            description = "With none, issues do not make the exit code 1. Default: open")
    private Gate.FailOn failOn = Gate.FailOn.OPEN;

    @Mixin
    private final ModelOptions models = new ModelOptions();

    @Mixin
    private CommonOptions common = new CommonOptions();

    @Override
    public Integer call() {
        double leastConfidence = Objects.requireNonNullElse(chosenConfidence, DisplayIssue.LIKELY);
        if (!(leastConfidence >= 0 && leastConfidence <= 1)) {
            throw new UsageException("--min-confidence must be from 0 to 1, not " + leastConfidence + ".");
        }
        Optional<ModelSettings> reviewer = models.detector(common);
        List<Inspection> inspections =
                inspect(new Screenshots(images, hierarchy, pixelsOnly, common::note), leastConfidence);
        if (reviewer.isPresent()
                && inspections.stream()
                        .anyMatch(inspection -> !inspection.flagged().isEmpty())) {
            try (Model model = Models.open(reviewer.get(), models.budget(common), common::note)) {
                inspections =
                        inspections.stream().map(new ModelReview(model)::of).toList();
            }
        }
        long flagged = inspections.stream()
                .filter(inspection -> !inspection.issues().isEmpty())
                .count();
        // Nothing is written before every input has been read.
        if (flagged > 0) {
            var pictures = new AnnotatedPictures(
                    out != null
                            ? out
                            : Workspace.open(common.workspaceFolder()).root().resolve("inspections"));
            inspections = inspections.stream().map(pictures::write).toList();
        }
        if (common.json()) {
            common.printJson(Inspection.document(inspections));
        } else {
            inspections.forEach(this::print);
            common.terminal()
                    .out()
                    .println("Screenshots with display issues: " + flagged + " of " + inspections.size() + ".");
        }
        double failing = Objects.requireNonNullElse(chosenConfidence, DisplayIssue.TRUSTED);
        boolean sure = inspections.stream()
                .flatMap(inspection -> inspection.flagged().stream())
                .anyMatch(issue -> issue.fails(failing));
        return sure && failOn != Gate.FailOn.NONE ? ExitCode.FINDINGS : ExitCode.DONE;
    }

    private List<Inspection> inspect(Screenshots screenshots, double leastConfidence) {
        List<Inspection> inspections = new ArrayList<>();
        try (var inspector = new DisplayInspector()) {
            for (Path file : screenshots.files()) {
                var picture = Images.read(file);
                List<DisplayIssue> issues =
                        inspector.inspect(picture, screenshots.elements(file, picture), leastConfidence);
                inspections.add(new Inspection(
                        file, issues.stream().map(FlaggedIssue::new).toList(), null));
            }
        }
        return inspections;
    }

    private void print(Inspection inspection) {
        var out = common.terminal().out();
        out.println(inspection.file() + (inspection.issues().isEmpty() ? ": no issues" : ":"));
        for (FlaggedIssue flagged : inspection.flagged()) {
            DisplayIssue issue = flagged.issue();
            out.printf(
                    Locale.ROOT,
                    "  %-13s %3.0f%%  %s  %s%n",
                    issue.kind().word(),
                    100 * issue.confidence(),
                    flagged.sides(),
                    issue.kind().sentence());
            if (flagged.reason() != null) {
                String verdict =
                        flagged.confirmed() ? "confirms it" : flagged.dismissed() ? "dismisses it" : "cannot tell";
                out.println("    The model " + verdict + ": " + Plain.line(flagged.reason()));
            }
        }
        if (inspection.annotated() != null) {
            out.println("  Annotated: " + inspection.annotated());
        }
    }
}
