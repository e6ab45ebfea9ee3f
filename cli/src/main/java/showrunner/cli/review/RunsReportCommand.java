package showrunner.cli.review;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.reports.RunReports;
import showrunner.reports.RunSummary;

@Command(name = "report", description = "Write a run's reports again from its journal, as after a kill.")
final class RunsReportCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "RUN", description = "A run's number or folder. Default: latest.")
    private String run = "latest";

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public void run() {
        RunSummary summary = RunReports.write(common.workspace().run(run));
        common.print(summary.json(), summary.report().toString());
    }
}
