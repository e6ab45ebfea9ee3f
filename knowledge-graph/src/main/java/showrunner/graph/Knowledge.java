package showrunner.graph;

import java.util.List;
import java.util.Optional;

/**
 * What the tracker's reports say about the app. Implementations are thread-safe. Lists come best first and leave out
 * weak matches, so they are often shorter than the limit, or empty. All text is the reporters' own, and untrusted.
 */
public interface Knowledge {
    /** For a workspace with no graph. */
    Knowledge NONE = new Knowledge() {};

    /** The finer steps by which reporters reached the goal that a step names. */
    default List<Route> routes(String step, int limit) {
        return List.of();
    }

    /** What should follow an action, and what has gone wrong after it. */
    default Oracles oracles(OracleQuery query) {
        return Oracles.NONE;
    }

    /** What reporters did after this step. */
    default List<Hint> nextSteps(String step, int limit) {
        return List.of();
    }

    /** The issues that describe what a text describes. */
    default List<SimilarIssue> similar(String text, int limit) {
        return List.of();
    }

    /** The issue named by its source ("github:o/r#12") or, if only one tracker has it, by its number ("12", "#12"). */
    default Optional<KnownReport> report(String numberOrSource) {
        return Optional.empty();
    }

    /** What reporters typed into fields of this name. */
    default List<String> values(String field, int limit) {
        return List.of();
    }

    /** Each scenario's steps, each in its most common wording, so that equal steps are equal strings. */
    default List<List<String>> stepSequences() {
        return List.of();
    }
}
