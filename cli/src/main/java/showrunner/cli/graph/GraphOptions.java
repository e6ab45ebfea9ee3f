package showrunner.cli.graph;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Setting;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.reports.Workspace;
import showrunner.scenarios.Embedder;
import showrunner.scenarios.MiniLmEmbedder;

/** The flags that say where the graph is. */
public final class GraphOptions {
    @Option(
            names = "--neo4j",
            paramLabel = "URI",
            description = "A team's Neo4j in place of the embedded one. The password is read from NEO4J_PASSWORD.")
    private @Nullable String uri;

    /** Whether there is a graph to ask: one in the workspace, or a team's. Nothing is started. */
    public boolean available(CommonOptions common) {
        return uri != null
                || KnowledgeGraph.exists(
                        Workspace.look(common.workspaceFolder()).graph());
    }

    /**
     * Opens the graph, and makes the workspace and the graph if there are none.
     *
     * @param embedder the bundled model; the caller closes it after the graph
     */
    public KnowledgeGraph open(CommonOptions common, Embedder embedder) {
        Map<String, String> environment = common.terminal().environment();
        String user = common.configuration()
                .text(Setting.NEO4J_USER)
                .orElse(environment.getOrDefault("NEO4J_USERNAME", "neo4j"));
        Path folder = Workspace.look(common.workspaceFolder()).graph();
        var settings = new GraphSettings(folder, uri, user, environment.get("NEO4J_PASSWORD"));
        Workspace.open(common.workspaceFolder());
        return KnowledgeGraph.open(settings, embedder);
    }

    /** For a command that only reads the graph. */
    public <T> T read(CommonOptions common, Function<KnowledgeGraph, T> question) {
        if (!available(common)) {
            throw new UsageException("There is no graph in " + common.workspaceFolder()
                    + ". Build one with: showrunner kg build SOURCE");
        }
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = open(common, embedder)) {
            return question.apply(graph);
        }
    }
}
