package showrunner.cli.play;

import picocli.CommandLine.Option;
import showrunner.agents.Options;

/** The flags that keep from the agents what they would otherwise know. */
public final class KnowledgeOptions {
    @Option(names = "--no-step-knowledge", description = "Give the Planner no steps from the graph.")
    private boolean noSteps;

    @Option(names = "--no-oracle-knowledge", description = "Give the Detector no oracles from the graph.")
    private boolean noOracles;

    @Option(names = "--no-graph", description = "Do not start the graph: nothing is drawn from it, and no map is kept.")
    private boolean noGraph;

    @Option(names = "--no-cache", description = "Neither use nor keep the memory of how scenarios were played.")
    private boolean noCache;

    void applyTo(Options options) {
        options.knowledge(!noSteps, !noOracles).cache(!noCache);
        if (noGraph) {
            options.graph(null);
        }
    }
}
