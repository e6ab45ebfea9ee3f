package showrunner.graph.retrieval;

import java.util.List;

/**
 * A step of the graph and all that is next to it, for people.
 *
 * @param text its most common wording
 * @param score its fit to the search, in 0..1; 1 when it was asked for by id
 * @param wordings the most common first
 * @param sources the reports that execute it, newest first
 * @param before the steps that reporters took just before it, the most common first
 * @param oracles best first; the muted ones come last
 */
public record StepView(
        String id,
        String text,
        double score,
        List<String> wordings,
        List<String> sources,
        List<Neighbour> before,
        List<Neighbour> after,
        List<Statement> oracles,
        List<Statement> failures) {

    /** @param count the scenarios that go this way */
    public record Neighbour(String id, String text, int count) {}

    /** @param rejections how many findings that rested on it were rejected */
    public record Statement(String id, String text, List<String> sources, boolean muted, int rejections) {}
}
