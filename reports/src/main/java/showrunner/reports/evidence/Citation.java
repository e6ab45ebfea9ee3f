package showrunner.reports.evidence;

import java.util.List;

/**
 * A step or an oracle from the graph that an agent was given.
 *
 * @param sources the reports it came from, such as "github:o/r#12"
 */
public record Citation(String id, String text, List<String> sources) {
    public Citation {
        sources = List.copyOf(sources);
    }
}
