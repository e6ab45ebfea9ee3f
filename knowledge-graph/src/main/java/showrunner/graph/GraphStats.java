package showrunner.graph;

import java.util.HashMap;
import java.util.Map;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;

/**
 * The size of a graph. Steps, oracles and failures are clusters of wordings.
 *
 * @param skipped the records that the last build from each source left out
 * @param embedder the model that made its vectors; empty while it has none
 */
public record GraphStats(
        int reports,
        int scenarios,
        int steps,
        int oracles,
        int failures,
        int skipped,
        int screens,
        int transitions,
        String embedder) {

    /** Counts what the graph holds. */
    public static GraphStats of(Queries graph, ScreenMap map) {
        Map<String, Integer> counts = new HashMap<>();
        graph.run("stats").forEach(row -> counts.put(row.text("name"), row.count("count")));
        return new GraphStats(
                counts.getOrDefault("reports", 0),
                counts.getOrDefault("scenarios", 0),
                counts.getOrDefault("steps", 0),
                counts.getOrDefault("oracles", 0),
                counts.getOrDefault("failures", 0),
                counts.getOrDefault("skipped", 0),
                map.screens().size(),
                map.transitions().size(),
                Header.read(graph).embedder());
    }
}
