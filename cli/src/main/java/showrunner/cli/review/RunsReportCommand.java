package showrunner.cli.review;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.reports.RunReports;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;

@Command(name = "report", description = "Write a run's reports again from its journal, as after a kill.")
final class RunsReportCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "RUN", description = "A run's number or folder. Default: latest.")
    private String run = "latest";

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() {
        RunSummary summary =
                RunReports.write(Workspace.look(common.workspaceFolder()).run(run));
        if (common.json()) {
            common.printJson(summary.json());
        } else {
            common.terminal().out().println(summary.report());
        }
        return ExitCode.DONE;
    }
}
