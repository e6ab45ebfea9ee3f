package showrunner.vision.path;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;

/**
 * Finds the walk from a start that has the longest common subsequence with a sequence, the shortest among equals.
 *
 * <p>A state is a node and the number of sightings dealt with. Walking an edge stays in a layer of states; taking the
 * next sighting for the present node, or leaving it out at the price of its worth, leads to the next layer. The cheapest
 * way through is found layer by layer with Dijkstra's algorithm. The walk need not reach the last sighting, or any other.
 */
public final class WalkSearch {
    private static final int FROM_LAYER_BEFORE = -1;

    private final Graph graph;
    private final List<Waypoint> sequence;
    private final List<List<Integer>> outgoing = new ArrayList<>();

    /** For each layer and node, the edge by which it is best reached. */
    private final int[][] arrivals;

    private WalkSearch(Graph graph, List<Waypoint> sequence) {
        this.graph = graph;
        this.sequence = sequence;
        this.arrivals = new int[sequence.size()][];
        for (int node = 0; node < graph.nodes(); node++) {
            outgoing.add(new ArrayList<>());
        }
        for (int edge = 0; edge < graph.edges().size(); edge++) {
            outgoing.get(graph.edges().get(edge).from()).add(edge);
        }
    }

    /** Empty when no sighting can be reached. */
    public static Optional<GraphWalk> best(Graph graph, List<Waypoint> sequence) {
        return graph.starts().isEmpty() ? Optional.empty() : new WalkSearch(graph, sequence).search();
    }

    private Optional<GraphWalk> search() {
        double[] costs = new double[graph.nodes()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        graph.starts().forEach(start -> costs[start] = 0);
        for (int layer = 0; layer < sequence.size(); layer++) {
            arrivals[layer] = spread(costs);
            for (int node = 0; node < costs.length; node++) {
                costs[node] += Math.min(doubt(layer, node), sequence.get(layer).worth());
            }
        }
        int end = 0;
        for (int node = 0; node < costs.length; node++) {
            end = costs[node] < costs[end] ? node : end;
        }
        return Optional.of(walkTo(end)).filter(walk -> !walk.sighted().isEmpty());
    }

    /** Lowers each node's cost to that of walking there from any other. */
    private int[] spread(double[] costs) {
        int[] arrival = new int[costs.length];
        Arrays.fill(arrival, FROM_LAYER_BEFORE);
        var queue =
                new PriorityQueue<>(Comparator.comparingDouble(Reached::cost).thenComparingInt(Reached::node));
        for (int node = 0; node < costs.length; node++) {
            if (Double.isFinite(costs[node])) {
                queue.add(new Reached(node, costs[node]));
            }
        }
        while (!queue.isEmpty()) {
            Reached reached = queue.remove();
            if (reached.cost > costs[reached.node]) {
                continue;
            }
            for (int index : outgoing.get(reached.node)) {
                Graph.Edge edge = graph.edges().get(index);
                if (reached.cost + edge.cost() < costs[edge.to()]) {
                    costs[edge.to()] = reached.cost + edge.cost();
                    arrival[edge.to()] = index;
                    queue.add(new Reached(edge.to(), costs[edge.to()]));
                }
            }
        }
        return arrival;
    }

    private GraphWalk walkTo(int end) {
        List<Integer> edges = new ArrayList<>();
        Map<Integer, Integer> sighted = new TreeMap<>();
        int node = end;
        for (int layer = sequence.size() - 1; layer >= 0; layer--) {
            if (doubt(layer, node) <= sequence.get(layer).worth()) {
                sighted.put(layer, node);
            }
            while (arrivals[layer][node] != FROM_LAYER_BEFORE) {
                edges.add(arrivals[layer][node]);
                node = graph.edges().get(arrivals[layer][node]).from();
            }
        }
        Collections.reverse(edges);
        return new GraphWalk(node, edges, sighted);
    }

    private double doubt(int layer, int node) {
        return sequence.get(layer).doubts().getOrDefault(node, Double.POSITIVE_INFINITY);
    }

    private record Reached(int node, double cost) {}
}
