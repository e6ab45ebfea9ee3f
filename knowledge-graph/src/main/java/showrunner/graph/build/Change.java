package showrunner.graph.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.store.Store;
import showrunner.graph.story.AppName;
import showrunner.graph.story.Story;

/** What one batch of reports does to the graph, as the rows of the queries that write it. */
final class Change {
    final List<Map<String, Object>> reports = new ArrayList<>();
    final List<Map<String, Object>> clusters = new ArrayList<>();
    final List<Map<String, Object>> scenarios = new ArrayList<>();
    final List<Map<String, Object>> links = new ArrayList<>();

    private final String embedder;
    private final AppName app;

    Change(String embedder, AppName app) {
        this.embedder = embedder;
        this.app = app;
    }

    /** A relationship of a scenario to a cluster, or between two clusters on its way. */
    void link(String type, Story story, int position, String from, String to, String text) {
        links.add(Map.of(
                "type", type,
                "from", from,
                "to", to,
                "properties",
                        Map.of("scenario", story.id(), "time", story.time(), "position", position, "text", text)));
    }

    /** Neo4j keeps a plan for each order of magnitude of a list's size; these are those of an update of some dozen issues. */
    static void planAhead(Store store) {
        List<Map<String, Object>> dozens = Collections.nCopies(50, Map.of());
        List<Map<String, Object>> hundreds = Collections.nCopies(200, Map.of());
        store.plan("mark-read", Map.of("reports", dozens, "embedder", "", "app", ""));
        store.plan("store-clusters", Map.of("clusters", hundreds, "revision", 0L));
        store.plan("store-scenarios", Map.of("scenarios", dozens));
        store.plan("store-links", Map.of("links", hundreds));
        store.plan("name-steps", Map.of());
        store.plan("index-entries", Map.of("after", 0L, "upTo", 0L));
        store.plan("stats", Map.of());
    }

    /** What the reports gave before is replaced, so applying a change twice does no harm. */
    void apply(Queries graph) {
        Header.read(graph).requireEmbedder(embedder);
        Row written = graph.run("mark-read", Map.of("reports", reports, "embedder", embedder, "app", app.name()))
                .get(0);
        if (!written.texts("readBefore").isEmpty()) {
            graph.run("forget-scenarios", Map.of("sources", written.texts("readBefore")));
        }
        graph.run("store-clusters", Map.of("clusters", clusters, "revision", written.number("revision")));
        graph.run("store-scenarios", Map.of("scenarios", scenarios));
        graph.run("store-links", Map.of("links", links));
    }
}
