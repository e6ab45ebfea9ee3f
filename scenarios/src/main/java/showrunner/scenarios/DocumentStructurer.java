package showrunner.scenarios;

import java.util.Optional;

/** Finds the test cases of a document in which the rules found none. */
@FunctionalInterface
public interface DocumentStructurer {
    DocumentStructurer NONE = (origin, text) -> Optional.empty();

    /** The cases as the JSON of a scenario file; empty when the document holds none. */
    Optional<String> structure(String origin, String text);
}
