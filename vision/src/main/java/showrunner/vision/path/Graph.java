package showrunner.vision.path;

import java.util.List;

/**
 * A directed graph, which may have cycles. Its nodes are the numbers below {@code nodes}.
 *
 * @param starts where a walk may begin
 */
public record Graph(int nodes, List<Integer> starts, List<Edge> edges) {
    /** @param cost 1 for an ordinary step; more for one that is better avoided */
    public record Edge(int from, int to, double cost) {
        public Edge(int from, int to) {
            this(from, to, 1);
        }
    }
}
