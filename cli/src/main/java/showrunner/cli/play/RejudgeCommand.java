package showrunner.cli.play;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.agents.Showrunner;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;

@Command(name = "rejudge", description = "Run only the Detector again over a run's journal, with no device.")
public final class RejudgeCommand extends JudgingCommand {
    @Parameters(paramLabel = "RUN", description = "Its number, its folder, or latest.")
    private String run = "";

    @Mixin
    private final GateOptions gateOptions = new GateOptions();

    @Override
    protected int perform() {
        Gate gate = gateOptions.gate();
        RunSummary summary = new Showrunner(agents(common.workspaceFolder()).gate(gate)).rejudge(run);
        tell(summary, summary.json());
        return gate.exitCode(summary);
    }
}
