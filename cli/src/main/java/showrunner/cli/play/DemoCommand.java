package showrunner.cli.play;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.suite.Tags;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.build.BuildListener;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Run;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSource;
import showrunner.trackers.IssueSources;

@Command(
        name = "demo",
        description = "Build a graph from the demo app's tracker, play its scenarios, and write the report.")
public final class DemoCommand extends PlayingCommand {
    private static final String NAME = "demo";

    @Option(names = "--fixed", description = "Play on the build whose bugs are fixed.")
    private boolean fixed;

    @Option(names = "--all", description = "Play every example scenario, not only those tagged demo.")
    private boolean all;

    /** The configuration is about the user's own app, so its app, device, setup and graph are left out. */
    @Override
    protected int perform() {
        Path demo = Path.of(System.getProperty("showrunner.home", "."), NAME);
        List<Scenario> scenarios =
                Tags.select(ScenarioFiles.read(List.of(demo.resolve("scenarios"))), all ? List.of() : List.of(NAME));
        IssueSource tracker = IssueSources.open(demo.resolve("tracker.json"), IssueFilter.ALL);
        Path workspace = workspace();
        Options options = agents(workspace)
                .graph(embedder -> KnowledgeGraph.open(
                        GraphSettings.embedded(Workspace.look(workspace).graph()), embedder))
                .preparing((folder, opened) -> opened.build(List.of(tracker), BuildListener.SILENT))
                .reset(true);
        knowledge.applyTo(options);
        bounds.applyTo(options);
        String bundled = demo.resolve(fixed ? "fixed.apk" : "buggy.apk").toString();
        String app = common.typed("--app") ? devices.app().orElse(bundled) : bundled;
        if (common.typed("--device")) {
            devices.requests(common, app, "embedded").forEach(options::device);
        } else {
            options.device("embedded", app);
        }
        common.note("Building the graph from the demo app's tracker, and starting the device.");
        RunSummary summary = new Showrunner(options).run(NAME, scenarios, scenario -> Diversion.NONE);
        tell(summary, summary.json());
        return Gate.DEFAULT.playedCode(summary);
    }

    /** A workspace is one app's, so the demo stays out of one that is in use. */
    private Path workspace() {
        Path folder = common.workspaceFolder();
        Workspace there = Workspace.look(folder);
        boolean unused = there.runs().isEmpty() && !KnowledgeGraph.exists(there.graph());
        boolean demos = there.runs().stream()
                .flatMap(run -> Run.read(run).start().stream())
                .anyMatch(start -> start.command().equals(NAME));
        if (unused || demos) {
            return folder;
        }
        common.note(folder + " is in use, so the demo's workspace is " + folder.resolve(NAME) + ".");
        return folder.resolve(NAME);
    }
}
