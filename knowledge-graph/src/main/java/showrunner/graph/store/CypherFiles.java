package showrunner.graph.store;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.neo4j.driver.Query;
import org.neo4j.driver.QueryRunner;
import showrunner.text.Resource;

/** The text of each query. */
final class CypherFiles {
    private final Map<String, String> texts = new ConcurrentHashMap<>();

    Queries on(QueryRunner runner) {
        return (name, parameters) -> runner.run(new Query(text(name), new HashMap<String, Object>(parameters)))
                .list(Row::new);
    }

    String text(String name) {
        return texts.computeIfAbsent(name, query -> Resource.text(CypherFiles.class, query + ".cypher"));
    }
}
