package showrunner.graph.store;

import java.util.List;
import java.util.Map;

/** Runs the Cypher files of this package by name. */
public interface Queries {
    List<Row> run(String query, Map<String, ?> parameters);

    default List<Row> run(String query) {
        return run(query, Map.of());
    }
}
