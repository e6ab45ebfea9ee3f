package showrunner.review.web;

import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import showrunner.graph.KnowledgeGraph;
import showrunner.reports.storage.BadRequestException;
import showrunner.trackers.TrackerAccess;

/**
 * How the review page is served.
 *
 * @param port 0 for any that is free
 * @param author who gives the verdicts
 * @param tracker what the filing dialog offers first, or empty
 * @param secrets the names that an exported test may type from its environment
 * @param graph opens the graph if there is one; asked when a page first needs it, and the server closes what it gives
 */
public record ReviewSettings(
        String host,
        int port,
        String author,
        String tracker,
        TrackerAccess access,
        Set<String> secrets,
        Supplier<Optional<KnowledgeGraph>> graph) {
    public ReviewSettings {
        if (port < 0 || port > 65_535) {
            throw new BadRequestException("a port lies between 0 and 65535, and " + port + " does not.");
        }
    }
}
