package showrunner.reproduction.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.report.StepSequence;

/**
 * The Q-values of one sequence's search. An option that has not been tried has its seed; one that has, its reward plus
 * the value of the state it led to. Apps are close to deterministic and moves are dear, so the learning rate is 1, and
 * after each move every remembered transition is replayed (Dyna-Q). Each move uses up a step or a free move, so no
 * discount is needed.
 */
final class QTable {
    /** The value of a state from which there is nothing left to try. */
    static final double DEAD_END = Double.NEGATIVE_INFINITY;
    /** The most free moves before one step. */
    static final int FREE_MOVES = 14;

    private static final int FREE_MOVES_AFTER_LAST = 4;
    private static final double NO_EFFECT = -0.8;

    /** An option of a state, and what it was last seen to do. */
    static final class Edge {
        final OptionPriors.Estimate estimate;
        private boolean tried;
        private boolean idle;
        private @Nullable Node target;

        private Edge(OptionPriors.Estimate estimate) {
            this.estimate = estimate;
        }

        Option option() {
            return estimate.option();
        }

        boolean tried() {
            return tried;
        }

        /** Null if it is untried or a dead end. */
        @Nullable
        Node target() {
            return target;
        }

        double reward() {
            return estimate.reward() + (idle ? NO_EFFECT : 0);
        }
    }

    /** A state with its options, and its value for each number of free moves left. */
    static final class Node {
        final SearchState searchState;
        final List<Edge> edges;
        private final double[] values = new double[FREE_MOVES + 1];
        private final int[] sweeps = new int[FREE_MOVES + 1];

        private Node(SearchState searchState, List<Edge> edges) {
            this.searchState = searchState;
            this.edges = edges;
        }
    }

    private final OptionPriors priors;
    private final int leads;
    private final Map<SearchState, Node> nodes = new HashMap<>();
    private int sweep = 1;

    QTable(StepSequence sequence, long seed) {
        this.priors = new OptionPriors(sequence, seed);
        this.leads = sequence.leads().size();
    }

    /** @param options asked for only on the first visit */
    Node visit(SearchState searchState, Supplier<List<Option>> options) {
        return nodes.computeIfAbsent(
                searchState,
                key -> new Node(
                        searchState,
                        options.get().stream()
                                .map(option -> new Edge(priors.estimate(searchState, option)))
                                .toList()));
    }

    /**
     * @param target null for a dead end: a crash that is not the report's, or a move that could not be made
     * @param idle whether it changed nothing
     */
    void learn(Edge edge, @Nullable Node target, boolean idle) {
        if (!edge.tried) {
            edge.estimate.tried(target == null ? "" : target.searchState.screen());
        }
        edge.tried = true;
        edge.target = target;
        edge.idle = idle;
        sweep++;
    }

    /** The option with the highest Q-value; empty at a dead end. */
    Optional<Edge> best(Node node, int free) {
        return node.edges.stream()
                .filter(edge -> q(edge, free) > DEAD_END)
                .max(Comparator.comparingDouble(edge -> q(edge, free)));
    }

    double value(Node node, int free) {
        if (node.sweeps[free] != sweep) {
            double best = DEAD_END;
            for (Edge edge : node.edges) {
                best = Math.max(best, q(edge, free));
            }
            node.values[free] = best;
            node.sweeps[free] = sweep;
        }
        return node.values[free];
    }

    double q(Edge edge, int free) {
        if (free == 0 && edge.option().free()) {
            return DEAD_END;
        }
        if (!edge.tried) {
            return edge.estimate.seed();
        }
        Node target = edge.target;
        return target == null ? DEAD_END : edge.reward() + value(target, freeAfter(edge.option(), target, free));
    }

    /** A step that is played gives the next its own allowance; one that is passed over does not. */
    int freeAfter(Option option, Node target, int free) {
        int allowance = target.searchState.next() == leads && leads > 0 ? FREE_MOVES_AFTER_LAST : FREE_MOVES;
        return switch (option.kind()) {
            case FREE, SEQUEL -> free - 1;
            case STEP -> allowance;
            case SKIP -> Math.min(free, allowance);
        };
    }
}
