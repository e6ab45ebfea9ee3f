package showrunner.cli.graph;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Setting;
import showrunner.cli.play.ModelOptions;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.prompts.EmbeddingClient;
import showrunner.prompts.Models;
import showrunner.reports.Workspace;

/** The flags that say where the graph is. */
public final class GraphOptions {
    @Option(
            names = "--neo4j",
            paramLabel = "URI",
            description = "A team's Neo4j in place of the embedded one. The password is read from NEO4J_PASSWORD.")
    private @Nullable String uri;

    @Option(
            names = "--embedding-model",
            paramLabel = "MODEL",
            description = "builtin (the default) or openai:NAME. A graph keeps to the one that made it.")
    private @Nullable String embeddingModel;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** Whether there is a graph to ask: one in the workspace, or a team's. Nothing is started. */
    public boolean available(CommonOptions common) {
        return uri != null || KnowledgeGraph.exists(common.workspace().graph());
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
        Path folder = common.workspace().graph();
        var settings = new GraphSettings(folder, uri, user, environment.get("NEO4J_PASSWORD"));
        if (uri != null
                && !environment.getOrDefault("NEO4J_PASSWORD", "").isEmpty()
                && !common.typed("--neo4j")
                && common.configuration().isOnlyFound(Setting.NEO4J)) {
            throw new UsageException(common.configuration().withheld("NEO4J_PASSWORD", Setting.NEO4J, uri));
        }
        EmbeddingClient hosted = hostedEmbedder(common);
        Workspace.open(common.workspaceFolder());
        return KnowledgeGraph.open(settings, embedder, hosted, common::note);
    }

    private @Nullable EmbeddingClient hostedEmbedder(CommonOptions common) {
        if (embeddingModel == null) {
            return null;
        }
        CommandSpec own = Objects.requireNonNull(command).commandLine().getCommandSpec();
        ModelOptions models = modelFlags(own).findFirst().orElseGet(() -> configuredModels(own));
        return models.named(common, embeddingModel)
                .map(settings -> Models.embeddings(settings, models.budget(common)))
                .orElse(null);
    }

    private static Stream<ModelOptions> modelFlags(CommandSpec part) {
        return part.userObject() instanceof ModelOptions models
                ? Stream.of(models)
                : part.mixins().values().stream().flatMap(GraphOptions::modelFlags);
    }

    /** A command with no model flags takes the service's address and the limits from the configuration. */
    private static ModelOptions configuredModels(CommandSpec command) {
        var flags = new ModelFlags();
        new CommandLine(flags)
                .setDefaultValueProvider(command.defaultValueProvider())
                .parseArgs("--model=builtin");
        return flags.models;
    }

    private static final class ModelFlags {
        @Mixin
        private final ModelOptions models = new ModelOptions();
    }

    /** For a command that only reads the graph. */
    public <T> T read(CommonOptions common, Function<KnowledgeGraph, T> question) {
        if (!available(common)) {
            throw new UsageException("There is no graph in " + common.workspaceFolder()
                    + ". Build one with: showrunner kg build SOURCE");
        }
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = open(common, embedder)) {
            graph.expectQuestions();
            return question.apply(graph);
        }
    }
}
