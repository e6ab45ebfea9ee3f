package showrunner.graph;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import showrunner.graph.build.BuildListener;
import showrunner.graph.build.BuildSummary;
import showrunner.graph.build.GraphBuilder;
import showrunner.graph.build.ModelReader;
import showrunner.graph.generate.ScenarioGenerator;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.HostedEmbedder;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.lessons.Lessons;
import showrunner.graph.map.AppMap;
import showrunner.graph.retrieval.GraphKnowledge;
import showrunner.graph.retrieval.GraphSearch;
import showrunner.graph.store.Store;
import showrunner.graph.story.Language;
import showrunner.graph.story.Stories;
import showrunner.graph.story.Story;
import showrunner.language.Embedder;
import showrunner.prompts.EmbeddingClient;
import showrunner.trackers.IssueSource;

/** One app's graph, open. Thread-safe. Closing it lets the embedded server go, unless another command needs it. */
public final class KnowledgeGraph implements AutoCloseable {
    private final Store store;
    private final SearchIndex index;
    private final Language language;
    private final GraphKnowledge knowledge;
    private final GraphBuilder builder;
    private final AppMap appMap;
    private final @Nullable EmbeddingClient hosted;

    private KnowledgeGraph(GraphSettings settings, Store store, Embedder local, @Nullable EmbeddingClient hosted) {
        this.store = store;
        this.hosted = hosted;
        Embedder vectors = hosted == null ? local : new HostedEmbedder(hosted);
        Path folder = settings.folder();
        var embeddings = new Embeddings(vectors);
        language = new Language(local);
        index = new SearchIndex(store, folder.resolve("index"), vectors.name());
        knowledge = new GraphKnowledge(store, index, embeddings, language);
        builder = new GraphBuilder(store, index, language, embeddings, folder);
        appMap = new AppMap(store, folder.resolve("screens"));
    }

    /**
     * Makes the graph if there is none. It returns while the embedded server is still starting: the first use waits.
     *
     * @param embedder the one that made the graph; the caller closes it
     */
    public static KnowledgeGraph open(GraphSettings settings, Embedder embedder) {
        return open(settings, embedder, null);
    }

    /**
     * @param local helps the step parser, whose rules are set for the bundled model
     * @param hosted makes the graph's vectors in its place, and is closed with the graph; or null
     */
    public static KnowledgeGraph open(GraphSettings settings, Embedder local, @Nullable EmbeddingClient hosted) {
        return new KnowledgeGraph(settings, new Store(settings), local, hosted);
    }

    /** Whether the folder holds an embedded graph. Nothing is started. */
    public static boolean exists(Path folder) {
        return Files.isDirectory(folder.resolve("neo4j/data")) && !Files.exists(folder.resolve("neo4j/creating"));
    }

    /** Waits for the server and checks the graph. The server then plans the agents' queries while the caller goes on. */
    public void warmUp() {
        index.catchUp();
        Map<String, ?> sample = Map.of("steps", List.of("a step"), "sources", List.of("a report"), "limit", 1);
        var planning = new Thread(() -> {
            try {
                store.plan("outcomes", sample);
                store.plan("scenarios-around", sample);
            } catch (GraphException | IllegalStateException e) {
                // The graph was closed meanwhile, or the first real query fails in the same way.
            }
        });
        planning.setDaemon(true);
        planning.start();
    }

    public Knowledge knowledge() {
        return knowledge;
    }

    public GraphSearch search() {
        return knowledge.search();
    }

    public AppMap appMap() {
        return appMap;
    }

    public ScenarioGenerator generator() {
        return new ScenarioGenerator(store, knowledge, language);
    }

    public Lessons lessons() {
        return new Lessons(store, builder);
    }

    /** Adds the sources' new and changed issues, and finishes what an interrupted build left. */
    public BuildSummary build(List<IssueSource> sources, BuildListener listener) {
        return builder.build(sources, null, listener);
    }

    /** As the other build, with a model for the reports that the rules cannot read. */
    public BuildSummary build(List<IssueSource> sources, ModelReader model, BuildListener listener) {
        return builder.build(sources, model, listener);
    }

    public GraphStats stats() {
        return GraphStats.of(store);
    }

    /** Every scenario, oldest first. */
    public List<Story> stories() {
        return new Stories(store).all();
    }

    @Override
    public void close() {
        if (hosted != null) {
            hosted.close();
        }
        index.close();
        store.close();
    }
}
