package showrunner.scenarios;

/**
 * What a reader of scenario files did not play, or had to guess.
 *
 * @param line from 1; 0 when it is about the whole file
 */
public record Remark(Kind kind, String origin, int line, String text) {
    /** A warning that does not concern a run with a model. */
    public static final String NOT_ENGLISH =
            "no step has a verb that the rules know. They are for English; play other languages with --model";

    public enum Kind {
        /** The text is a line that is part of no scenario. */
        SET_ASIDE,
        /** The text says why a file in a folder is not played. */
        SKIPPED,
        /** The text says what may not have been read as its author meant. */
        WARNING
    }

    /** Such as {@code checkout.md:7}. */
    public String place() {
        return line > 0 ? origin + ":" + line : origin;
    }
}
