package showrunner.graph.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.neo4j.driver.Query;
import org.neo4j.driver.QueryRunner;

/** The text of each query. */
final class CypherFiles {
    private final Map<String, String> texts = new ConcurrentHashMap<>();

    Queries on(QueryRunner runner) {
        return (name, parameters) -> runner.run(new Query(text(name), new HashMap<String, Object>(parameters)))
                .list(Row::new);
    }

    String text(String name) {
        return texts.computeIfAbsent(name, CypherFiles::load);
    }

    private static String load(String name) {
        try (InputStream file = Objects.requireNonNull(CypherFiles.class.getResourceAsStream(name + ".cypher"), name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
