package showrunner.graph;

import java.util.List;

/**
 * One way to a goal.
 *
 * @param goal the goal as the graph words it
 * @param steps what to do, in order; the last one reaches the goal
 * @param sources the issues that went this way, such as "github:o/r#12"
 * @param score in 0..1
 */
public record Route(String goal, List<String> steps, List<String> sources, double score) {
    public Route {
        steps = List.copyOf(steps);
        sources = List.copyOf(sources);
    }
}
