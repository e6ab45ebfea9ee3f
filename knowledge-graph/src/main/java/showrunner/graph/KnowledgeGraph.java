package showrunner.graph;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.graph.build.BuildListener;
import showrunner.graph.build.BuildSummary;
import showrunner.graph.build.GraphBuilder;
import showrunner.graph.build.ModelReader;
import showrunner.graph.generate.ScenarioGenerator;
import showrunner.graph.index.Embeddings;
import showrunner.graph.index.HostedEmbedder;
import showrunner.graph.index.SearchIndex;
import showrunner.graph.learnt.LearntSteps;
import showrunner.graph.lessons.Lessons;
import showrunner.graph.map.AppMap;
import showrunner.graph.map.MapFile;
import showrunner.graph.map.MapNodes;
import showrunner.graph.retrieval.GraphKnowledge;
import showrunner.graph.retrieval.GraphSearch;
import showrunner.graph.store.GraphFolder;
import showrunner.graph.store.Header;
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
    private final LearntSteps learntSteps;
    private final @Nullable EmbeddingClient hosted;
    private volatile @Nullable Preparation preparation;

    private KnowledgeGraph(
            GraphSettings settings, Embedder local, @Nullable EmbeddingClient hosted, Consumer<String> notes) {
        this.hosted = hosted;
        Embedder vectors = hosted == null ? local : new HostedEmbedder(hosted);
        Path folder = settings.folder();
        var files = new GraphFolder(folder);
        var embeddings = new Embeddings(vectors);
        language = new Language(local);
        store = new Store(settings, new StoreRecovery(files, language, embeddings, notes));
        index = new SearchIndex(store, folder.resolve("index"), vectors.name());
        knowledge = new GraphKnowledge(store, index, embeddings, language);
        builder = new GraphBuilder(store, index, language, embeddings, folder);
        learntSteps = new LearntSteps(files.learntSteps());
        Path pictures = folder.resolve("screens");
        appMap = settings.uri() == null
                ? new MapFile(files.map(), pictures, () -> copyOutOldStore(files))
                : new MapNodes(store, pictures);
    }

    /** Any query does it. */
    private void copyOutOldStore(GraphFolder files) {
        if (files.hasUncopiedStore()) {
            Header.read(store);
        }
    }

    /**
     * Starts nothing: {@link #start} or the first question starts the embedded server. A graph with no reports starts no
     * server until one is added, and the app map never needs it.
     *
     * @param embedder the one that made the graph; the caller closes it
     */
    public static KnowledgeGraph open(GraphSettings settings, Embedder embedder) {
        return open(settings, embedder, null, System.err::println);
    }

    /**
     * @param local helps the step parser, whose rules are set for the bundled model
     * @param hosted makes the graph's vectors in its place, and is closed with the graph; or null
     * @param notes is told when a damaged store is made again
     */
    public static KnowledgeGraph open(
            GraphSettings settings, Embedder local, @Nullable EmbeddingClient hosted, Consumer<String> notes) {
        return new KnowledgeGraph(settings, local, hosted, notes);
    }

    /** Whether the folder holds an embedded graph or its app map. Nothing is started. */
    public static boolean exists(Path folder) {
        return new GraphFolder(folder).exists();
    }

    /** Whether it is known, with no server, to hold no report. It may still have an app map. */
    public boolean isEmpty() {
        return store.isEmpty();
    }

    /** Starts the server even of an empty graph, ahead of a build, and does not wait for it. */
    public void start() {
        store.start();
    }

    /** Starts what questions will need, and does not wait for it: the server, unless the graph is empty, and the preparation. */
    public void expectQuestions() {
        Preparation planned = preparation;
        if (planned != null) {
            planned.start();
        } else if (!isEmpty()) {
            start();
        }
    }

    /**
     * Sets work that another thread does, followed by {@link #warmUp}, from {@link #expectQuestions} or the first question
     * to {@link #knowledge} on. Each question waits for both, and throws what they threw. Closing the graph cuts them short.
     * Call it at most once.
     */
    public void prepare(Runnable work) {
        preparation = new Preparation(() -> {
            work.run();
            warmUp();
        });
    }

    /** Waits for the server and checks the graph. The server then plans the agents' queries while the caller goes on. */
    public void warmUp() {
        if (isEmpty()) {
            return;
        }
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
        return new AwaitedKnowledge(() -> {
            Optional.ofNullable(preparation).ifPresent(Preparation::await);
            return isEmpty() ? Knowledge.NONE : knowledge;
        });
    }

    public GraphSearch search() {
        return knowledge.search();
    }

    public AppMap appMap() {
        return appMap;
    }

    /** They are kept in the folder even beside a team's server, and never wait for one. */
    public LearntSteps learntSteps() {
        return learntSteps;
    }

    public ScenarioGenerator generator() {
        return new ScenarioGenerator(store, knowledge, language);
    }

    public Lessons lessons() {
        return new Lessons(store, builder);
    }

    /** Adds the sources' new and changed issues, and finishes what an interrupted build left. */
    public BuildSummary build(List<IssueSource> sources, BuildListener listener) {
        return builder.build(sources, null, appMap, listener);
    }

    /** As the other build, with a model for the reports that the rules cannot read. */
    public BuildSummary build(List<IssueSource> sources, ModelReader model, BuildListener listener) {
        return builder.build(sources, model, appMap, listener);
    }

    public GraphStats stats() {
        return GraphStats.of(store, appMap.read());
    }

    /** Every scenario, oldest first. */
    public List<Story> stories() {
        return new Stories(store).all();
    }

    @Override
    public void close() {
        Optional.ofNullable(preparation).ifPresent(Preparation::stop);
        if (hosted != null) {
            hosted.close();
        }
        index.close();
        store.close();
    }
}
