package showrunner.cli.reproduce;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import showrunner.agents.Options;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.cli.play.PlayingCommand;
import showrunner.cli.recording.RecordingRun;
import showrunner.exploration.explore.Explorer;
import showrunner.reports.finding.Finding;
import showrunner.reports.text.Plain;
import showrunner.reproduction.Reproducer;
import showrunner.reproduction.Reproduction;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Strategy;

@Command(
        name = "reproduce",
        description = "Find the actions that show the failure of a bug report.",
        footer = "%nHere --max-actions and --timeout bound the whole search. Defaults: " + Reproducer.MAX_ACTIONS
                + " and " + Reproducer.TIMEOUT_SECONDS + ".")
public final class ReproduceCommand extends PlayingCommand {
    private static final Pattern ISSUE = Pattern.compile("(?:.*#)?\\d+|(?:.*#)?[A-Z][A-Z0-9]*-\\d+");

    @Parameters(
            paramLabel = "REPORT",
            description =
                    "A text or Markdown file, the number of an issue in the graph, or a screen recording (GIF or MP4).")
    private String report = "";

    @Override
    protected int perform() {
        return !namesIssue() && RecordingRun.takes(Path.of(report)) ? recording() : writtenReport();
    }

    private int recording() {
        if (devices.app().isEmpty()) {
            Options options = agents(common.workspaceFolder());
            return new RecordingRun(Path.of(report), common).trace(options, graph);
        }
        Options options = options().maxActions(bounds.maxActions().orElse(Explorer.MAX_ACTIONS));
        return new RecordingRun(Path.of(report), common).play(options, new Explorer(List.of()));
    }

    private int writtenReport() {
        Options options = options()
                .maxActions(bounds.maxActions().orElse(Reproducer.MAX_ACTIONS))
                .timeout(Duration.ofSeconds(bounds.timeout().orElse(Reproducer.TIMEOUT_SECONDS)));
        Reproduction result = new Reproducer(options, Strategy.SEARCH).reproduce(read());
        tell(verdict(result), result.summary(), result.json());
        return result.reproduced() ? ExitCode.DONE : result.unfinished() ? ExitCode.UNFINISHED : ExitCode.FINDINGS;
    }

    /** On Windows, "github:o/r#12" cannot be made into a {@link Path}. */
    private boolean namesIssue() {
        return ISSUE.matcher(report).matches() && !new File(report).exists();
    }

    private WrittenReport read() {
        if (!namesIssue()) {
            return WrittenReport.read(Path.of(report));
        }
        return graph.read(common, opened -> opened.knowledge().report(report))
                .map(WrittenReport::of)
                .orElseThrow(() -> new UsageException(report + " is neither a file nor one issue of the graph. "
                        + "If several trackers have that number, name it as in github:OWNER/REPO#12."));
    }

    private static List<String> verdict(Reproduction result) {
        Finding finding = result.finding();
        List<String> lines = new ArrayList<>();
        if (finding == null) {
            lines.add(result.unfinished() ? "Could not finish." : "Not reproduced.");
            Plain.printable(result.reason()).lines().forEach(lines::add);
            return lines;
        }
        lines.add("Reproduced: " + Plain.line(finding.summary()));
        for (int i = 0; i < finding.steps().size(); i++) {
            lines.add("  " + (i + 1) + ". " + Plain.line(finding.steps().get(i)));
        }
        lines.add("Scenario: " + result.scenario());
        return lines;
    }
}
