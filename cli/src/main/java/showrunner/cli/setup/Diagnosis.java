package showrunner.cli.setup;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * How one part is.
 *
 * @param message what was found; unless all is well, also what mends it
 */
record Diagnosis(String part, Status status, String message) {
    /** Only a problem keeps a run from starting. */
    enum Status {
        OK,
        NOTE,
        PROBLEM;

        @JsonValue
        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The errors that the part would give in a run already say what mends them, so they are the diagnosis. */
    static Diagnosis of(String part, Supplier<String> examination) {
        try {
            return new Diagnosis(part, Status.OK, examination.get());
        } catch (RuntimeException e) {
            if (!e.getClass().getName().startsWith("showrunner.") && !(e instanceof UncheckedIOException)) {
                throw e;
            }
            return new Diagnosis(part, Status.PROBLEM, String.valueOf(e.getMessage()));
        }
    }

    static Diagnosis note(String part, String message) {
        return new Diagnosis(part, Status.NOTE, message);
    }

    boolean isProblem() {
        return status == Status.PROBLEM;
    }

    String line() {
        return "%-8s %-14s %s".formatted(status.word(), part, message);
    }
}
