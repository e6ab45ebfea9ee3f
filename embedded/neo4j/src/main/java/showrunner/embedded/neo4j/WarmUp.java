package showrunner.embedded.neo4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.io.fs.FileUtils;

/** Starts a server on a scratch store and uses it as commands do, so that {@link ClassArchive} sees which classes load. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("showrunner-rehearsal");
        try (Database database = Database.start(folder);
                Driver driver = GraphDatabase.driver(
                        "bolt://127.0.0.1:" + database.port(),
                        AuthTokens.basic("neo4j", Files.readString(folder.resolve("password"))));
                Session session = driver.session();
                InputStream script = Objects.requireNonNull(WarmUp.class.getResourceAsStream("rehearsal.cypher"))) {
            Map<String, Object> row = Map.of("id", "a", "to", "b", "vector", new byte[400], "words", List.of("a", "é"));
            for (String query : new String(script.readAllBytes(), UTF_8).strip().split(";\\s*", 0)) {
                try (Transaction transaction = session.beginTransaction()) {
                    transaction
                            .run(query, Map.of("rows", List.of(row), "ids", List.of("a", "b"), "limit", 5))
                            .list();
                    transaction.commit();
                }
            }
        } finally {
            FileUtils.deleteDirectory(folder);
        }
        System.exit(0);
    }
}
