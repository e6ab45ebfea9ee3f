package showrunner.graph;

import java.util.List;

/**
 * An oracle, a known failure or a step, as retrieved.
 *
 * @param id stable across updates of the graph
 * @param sources the issues that say it; the first is the one whose words these are
 * @param preconditions what its reporter had brought about before: the preconditions, then the earlier steps
 * @param score in 0..1
 */
public record Hint(String id, String text, List<String> sources, List<String> preconditions, double score) {
    public Hint {
        sources = List.copyOf(sources);
        preconditions = List.copyOf(preconditions);
    }
}
