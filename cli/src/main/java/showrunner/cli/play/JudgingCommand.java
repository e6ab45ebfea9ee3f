package showrunner.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.cli.CommonOptions;
import showrunner.cli.graph.GraphOptions;
import showrunner.reports.RunSummary;
import showrunner.reports.text.RunOutcome;
import showrunner.review.Teaching;

/** A command that makes a run with the agents: its flags become {@link Options}, and Ctrl-C ends it in good order. */
public abstract class JudgingCommand implements Callable<Integer> {
    @Mixin
    protected final ModelOptions models = new ModelOptions();

    @Mixin
    protected final KnowledgeOptions knowledge = new KnowledgeOptions();

    @Mixin
    protected final GraphOptions graph = new GraphOptions();

    @Mixin
    protected final CommonOptions common = new CommonOptions();

    @Override
    public final Integer call() {
        return Interruption.guard(this::perform);
    }

    /** Gives the exit code. */
    protected abstract int perform();

    /** The options for the agents, with no device yet. */
    protected final Options agents(Path workspace) {
        return untaughtAgents(workspace).teaching(Teaching::apply);
    }

    /** As {@link #agents}, for a workspace whose verdicts are not the graph's. */
    final Options untaughtAgents(Path workspace) {
        var options = Wiring.reporting(workspace, common)
                .budget(models.budget(common))
                .graph(embedder -> graph.open(common, embedder));
        models.planner(common).ifPresent(settings -> options.model(Agent.PLANNER, settings));
        models.player(common).ifPresent(settings -> options.model(Agent.PLAYER, settings));
        models.detector(common).ifPresent(settings -> options.model(Agent.DETECTOR, settings));
        knowledge.applyTo(options);
        return options;
    }

    /** Tells how the run went: to the person always, and as the given document with --json. */
    protected final void tell(RunSummary summary, Object document) {
        tell(List.of(), summary, document);
    }

    /** As the other, after lines of the command's own. */
    protected final void tell(List<String> first, RunSummary summary, Object document) {
        List<String> lines = new ArrayList<>(first);
        lines.addAll(new RunOutcome(summary.run()).lines());
        lines.add("Report: " + summary.report());
        common.note("");
        models.hint().ifPresent(common::note);
        common.tell(document, lines);
    }
}
