package showrunner.embedded.neo4j;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.ConnectorPortRegister;
import org.neo4j.configuration.connectors.ConnectorType;
import org.neo4j.dbms.DatabaseStateService;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.io.fs.FileUtils;
import org.neo4j.kernel.internal.GraphDatabaseAPI;
import org.neo4j.monitoring.DatabaseHealth;

/** A running Neo4j, with the settings of {@code neo4j.conf}. */
final class Database implements AutoCloseable {
    private final DatabaseManagementService service;
    private final GraphDatabaseAPI graph;

    private Database(DatabaseManagementService service) {
        this.service = service;
        this.graph = (GraphDatabaseAPI) service.database("neo4j");
    }

    static Database start(Path folder) throws Exception {
        Path data = folder.resolve("data");
        // A store whose first start was cut short may not open again, and nobody has written to it yet.
        Path unfinished = folder.resolve("creating");
        boolean salvage = Files.exists(folder.resolve("salvage"));
        if (Files.exists(unfinished) || !Files.exists(data)) {
            Files.writeString(unfinished, "");
            FileUtils.deleteDirectory(data);
            Password.generate(folder.resolve("password"), data);
            Files.writeString(data.resolve("copied"), "");
            Files.writeString(data.resolve("unfilled"), "");
        } else if (salvage) {
            dropAllButTheRecords(data);
            Password.generate(folder.resolve("password"), data);
        }
        var database = new Database(new DatabaseManagementServiceBuilder(folder)
                .loadPropertiesFromFile(writeSettings(folder))
                .setConfig(GraphDatabaseSettings.fail_on_missing_files, !salvage)
                .build());
        database.requireAvailable();
        if (!salvage) {
            database.requireSoundIndexes();
        }
        Files.deleteIfExists(unfinished);
        return database;
    }

    /** Neo4j makes each of these again, and then opens the records as they were at the last checkpoint. */
    private static void dropAllButTheRecords(Path data) throws IOException {
        for (String part : List.of("transactions", "dbms", "databases/system", "databases/neo4j/schema")) {
            FileUtils.deleteDirectory(data.resolve(part));
        }
    }

    /** After a failed write, Neo4j refuses all work until it is started again. */
    boolean isHealthy() {
        return graph.getDependencyResolver()
                .resolveDependency(DatabaseHealth.class)
                .hasNoPanic();
    }

    private static Path writeSettings(Path folder) throws IOException {
        try (InputStream settings = Objects.requireNonNull(Database.class.getResourceAsStream("neo4j.conf"))) {
            return Files.write(folder.resolve("neo4j.conf"), settings.readAllBytes());
        }
    }

    /** A store whose index was not written whole opens, and then refuses every write. This throws for such a one. */
    private void requireSoundIndexes() {
        try (var transaction = graph.beginTx()) {
            transaction.schema().awaitIndexesOnline(2, TimeUnit.MINUTES);
        }
    }

    /** Neo4j starts even when a database does not. */
    private void requireAvailable() {
        if (!graph.isAvailable(0)) {
            var system = (GraphDatabaseAPI) service.database("system");
            Throwable cause = system.getDependencyResolver()
                    .resolveDependency(DatabaseStateService.class)
                    .causeOfFailure(graph.databaseId())
                    .orElse(null);
            throw new IllegalStateException("The store did not open.", cause);
        }
    }

    int port() {
        return graph.getDependencyResolver()
                .resolveDependency(ConnectorPortRegister.class)
                .getLocalAddress(ConnectorType.BOLT)
                .getPort();
    }

    @Override
    public void close() {
        service.shutdown();
    }
}
