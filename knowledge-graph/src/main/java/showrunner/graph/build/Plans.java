package showrunner.graph.build;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import showrunner.graph.store.Store;

/** Has a fresh server plan the queries of an update's later parts while the earlier ones run. */
final class Plans {
    private Plans() {}

    /** A team's server keeps a plan for each order of magnitude of a list's size; these are those of some dozen issues. */
    static void makeAhead(Store store) {
        List<Map<String, Object>> dozens = Collections.nCopies(50, Map.of());
        List<Map<String, Object>> hundreds = Collections.nCopies(200, Map.of());
        store.plan("store-reports", Map.of("reports", dozens));
        store.plan("unread-reports", Map.of("withModel", false));
        store.plan("recent-bodies", Map.of("tracker", "a tracker's name", "limit", 0));
        store.plan("mark-read", Map.of("reports", dozens, "embedder", "", "app", ""));
        store.plan("store-clusters", Map.of("clusters", hundreds, "revision", 0L));
        store.plan("store-scenarios", Map.of("scenarios", dozens));
        store.plan("store-links", Map.of("links", hundreds));
        store.plan("name-steps", Map.of());
        store.plan("index-entries", Map.of("after", 0L, "upTo", 0L));
        store.plan("stats", Map.of());
    }
}
