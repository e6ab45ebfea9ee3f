package showrunner.cli.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import showrunner.cli.CommonOptions;
import showrunner.reports.journal.Run;
import showrunner.reports.text.Plain;
import showrunner.reports.text.RunOutcome;

@Command(name = "list", description = "List the runs, the oldest first.")
final class RunsListCommand implements Runnable {
    @Mixin
    private final CommonOptions common = new CommonOptions();

    record Line(String run, String command, String started, String state, String scenarios, String findings) {
        static Line read(Path folder) {
            Run run = Run.read(folder);
            var outcome = new RunOutcome(run);
            String unended = Run.inProgress(folder) ? "in progress" : "cut short";
            return new Line(
                    run.name(),
                    run.command(),
                    run.start()
                            .map(start -> start.at().toString().substring(0, 19) + "Z")
                            .orElse(""),
                    run.ended() ? "ended" : unended,
                    outcome.scenarios(),
                    outcome.findings());
        }

        String text() {
            return "%s  %-20s  %-9s  %-11s  %s. %s.".formatted(run, started, command, state, scenarios, findings);
        }
    }

    @Override
    public void run() {
        List<Line> lines = common.workspace().runs().stream().map(Line::read).toList();
        if (common.json()) {
            common.printJson(Map.of("runs", lines));
        } else if (lines.isEmpty()) {
            common.note("There are no runs in " + common.workspaceFolder() + ".");
        } else {
            lines.forEach(line -> common.terminal().out().println(Plain.printable(line.text())));
        }
    }
}
