package showrunner.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Record;
import showrunner.graph.build.BuildListener;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.trackers.Issue;

/** One real Neo4j for all tests, emptied before each. They reach it by address and password, as a team's server. */
public final class SharedServer implements BeforeEachCallback, AfterEachCallback {
    private final List<KnowledgeGraph> opened = new ArrayList<>();
    private Running running;
    private Path folder;

    private static final class Running implements AutoCloseable {
        final MiniLmEmbedder embedder = new MiniLmEmbedder();
        final Path home = Files.createTempDirectory("graph");
        final KnowledgeGraph owner = KnowledgeGraph.open(GraphSettings.embedded(home), embedder);
        final String uri;
        final String password;
        final Driver driver;

        Running() throws IOException {
            owner.build(List.of(), BuildListener.SILENT);
            uri = "bolt://127.0.0.1:"
                    + Files.readString(home.resolve("neo4j/address")).split(" ", 2)[0];
            password = Files.readString(home.resolve("neo4j/password"));
            driver = GraphDatabase.driver(
                    uri,
                    AuthTokens.basic("neo4j", password),
                    Config.builder()
                            .withLogging(Logging.none())
                            .withTelemetryDisabled(true)
                            .build());
        }

        @Override
        public void close() throws IOException {
            driver.closeAsync();
            owner.close();
            embedder.close();
            IOUtils.rm(home);
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        // Not the root's store, which is closed after each class when classes are dealt out to several JVMs.
        ExtensionContext.Store store =
                context.getStore(ExtensionContext.StoreScope.LAUNCHER_SESSION, ExtensionContext.Namespace.GLOBAL);
        running = store.get(Running.class, Running.class);
        if (running == null) {
            running = new Running();
            store.put(Running.class, running);
        }
        empty();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        opened.forEach(KnowledgeGraph::close);
        opened.clear();
    }

    public void empty() throws IOException {
        cypher("MATCH (n) DETACH DELETE n");
        folder = Files.createTempDirectory(running.home, "workspace");
    }

    public GraphSettings settings() {
        return new GraphSettings(folder, running.uri, "neo4j", running.password);
    }

    public Embedder embedder() {
        return running.embedder;
    }

    public KnowledgeGraph open() {
        return open(settings());
    }

    public KnowledgeGraph open(GraphSettings settings) {
        KnowledgeGraph graph = KnowledgeGraph.open(settings, running.embedder);
        opened.add(graph);
        return graph;
    }

    /** A graph built from these issues. */
    public KnowledgeGraph with(Issue... issues) {
        KnowledgeGraph graph = open();
        graph.build(Tracker.of(issues), BuildListener.SILENT);
        return graph;
    }

    public List<Record> cypher(String query) {
        return running.driver.executableQuery(query).execute().records();
    }
}
