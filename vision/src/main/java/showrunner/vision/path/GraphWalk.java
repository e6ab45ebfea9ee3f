package showrunner.vision.path;

import java.util.List;
import java.util.Map;

/**
 * A way through a graph.
 *
 * @param edges each by its place in the graph's list
 * @param sighted for each sighting on the walk, by its place in the sequence, the node that it was taken for
 */
public record GraphWalk(int start, List<Integer> edges, Map<Integer, Integer> sighted) {}
