package showrunner.cli.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.revisit.Replay;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.reports.Gate;
import showrunner.reports.text.Plain;

@Command(name = "replay", description = "Play a finding's actions again, with no model: is it still there?")
public final class ReplayCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FINDING", description = "Its id, or the start of it.")
    private String finding = "";

    @Mixin
    private final DeviceOptions devices = new DeviceOptions();

    @Mixin
    private final BoundOptions bounds = new BoundOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    @Override
    public Integer call() {
        return Interruption.guard(this::replay);
    }

    private int replay() {
        Options options = Wiring.reporting(common.workspaceFolder(), common).graph(null);
        bounds.applyTo(options);
        Replay.Result result = new Showrunner(Wiring.onApp(options.shrinkActions(0), devices, common)).replay(finding);
        String outcome = result.outcome().words();
        ObjectNode json = result.summary()
                .json()
                .put("finding", result.finding().id())
                .put("outcome", outcome)
                .put("obstacle", result.obstacle());
        String line = result.finding().id() + " is " + outcome + ": "
                + (result.obstacle().isEmpty() ? result.finding().summary() : result.obstacle());
        common.note("");
        common.tell(
                json, List.of(Plain.line(line), "Report: " + result.summary().report()));
        return switch (result.outcome()) {
            case STILL_THERE -> ExitCode.FINDINGS;
            case GONE -> ExitCode.DONE;
            case BLOCKED -> Gate.DEFAULT.playedCode(result.summary());
        };
    }
}
