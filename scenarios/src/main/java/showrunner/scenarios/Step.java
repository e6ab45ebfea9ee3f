package showrunner.scenarios;

import java.util.List;
import java.util.stream.Stream;

/**
 * One step as its author wrote it.
 *
 * @param line where it starts, from 1; 0 when it comes from no file
 * @param expectations what should hold after this step
 * @param failures what a reporter saw go wrong at this step; never an oracle of what should happen
 */
public record Step(String text, int line, List<String> expectations, List<String> failures) {

    public Step {
        expectations = List.copyOf(expectations);
        failures = List.copyOf(failures);
    }

    public Step(String text, int line, List<String> expectations) {
        this(text, line, expectations, List.of());
    }

    public static Step of(String text) {
        return new Step(text, 0, List.of());
    }

    /** This step in other words. */
    public Step saying(String other) {
        return new Step(other, line, expectations, failures);
    }

    /** This step on another line. */
    public Step at(int other) {
        return new Step(text, other, expectations, failures);
    }

    /** This step with one more expectation. */
    public Step expecting(String expectation) {
        return new Step(text, line, plus(expectations, expectation), failures);
    }

    /** This step with one more failure. */
    public Step failing(String failure) {
        return new Step(text, line, expectations, plus(failures, failure));
    }

    private static List<String> plus(List<String> texts, String text) {
        return Stream.concat(texts.stream(), Stream.of(text)).toList();
    }
}
