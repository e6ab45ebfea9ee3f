package showrunner.graph;

import java.util.List;
import java.util.Optional;

/**
 * What the tracker's reports say about the app. Implementations are thread-safe. Lists come best first and leave out
 * weak matches, so they are often shorter than the limit, or empty. All text is the reporters' own, and untrusted.
 */
public interface Knowledge {
    /** For a workspace with no graph. */
    Knowledge NONE = new NoKnowledge();

    /** The finer steps by which reporters reached the goal that a step names. */
    List<Route> routes(String step, int limit);

    /** What should follow an action, and what has gone wrong after it. */
    Oracles oracles(OracleQuery query);

    /** What reporters did after this step. */
    List<Hint> nextSteps(String step, int limit);

    /** The issues that describe what a text describes. */
    List<SimilarIssue> similar(String text, int limit);

    /** The issue named by its source ("github:o/r#12") or, if only one tracker has it, by its number ("12", "#12"). */
    Optional<KnownReport> report(String numberOrSource);

    /** What reporters typed into fields of this name. */
    List<String> values(String field, int limit);

    /** Each scenario's steps, each in its most common wording, so that equal steps are equal strings. */
    List<List<String>> stepSequences();
}
