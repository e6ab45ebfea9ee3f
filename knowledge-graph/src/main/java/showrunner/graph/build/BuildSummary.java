package showrunner.graph.build;

import java.util.List;
import showrunner.graph.GraphStats;
import showrunner.trackers.Skipped;

/**
 * What a build did.
 *
 * @param read the issues that the sources gave
 * @param changed those that were new or had changed, and those that an interrupted build had left
 * @param withoutSteps those of the changed that gave no scenario
 * @param wishes those of the changed that gave steps but no oracles: feature requests, and issues not planned
 * @param unreadable those of the changed that seem to give steps in words that the rules cannot take apart
 * @param graph the whole graph afterwards
 */
public record BuildSummary(
        int read, int changed, int withoutSteps, int wishes, int unreadable, List<Skipped> skipped, GraphStats graph) {}
