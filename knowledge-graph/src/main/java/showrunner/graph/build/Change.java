package showrunner.graph.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import showrunner.graph.store.Header;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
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
