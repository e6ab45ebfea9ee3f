package showrunner.language.expectations;

/** One thing that an expectation says of the screen. */
public sealed interface Statement {
    /** How a place relates to a text. */
    enum Relation {
        /** It has the text somewhere in it. */
        CONTAINS,
        /** As {@link #CONTAINS}, but a single value must be the whole text. */
        SHOWS,
        /** It has the text in a row of its list. */
        LISTS,
        /** Its value is the text and no more. */
        IS
    }

    /** What a control can be. */
    enum Condition {
        CHECKED,
        ENABLED,
        SELECTED
    }

    /** A number of things, from the fewest to the most that will do. */
    record Range(int least, int most) {
        public boolean includes(int count) {
            return count >= least && count <= most;
        }
    }

    /**
     * A place has a text, or lacks it.
     *
     * @param lasting whether it is about what stays on the screen, as "still" and "no longer" are, so that a passing
     *     message does not count
     */
    record HasText(Name place, Relation relation, Name text, boolean wanted, boolean lasting) implements Statement {}

    /** A field or a list has nothing in it, or has something. */
    record Empty(Name place, boolean wanted) implements Statement {}

    /** A control is in a condition, or is not. */
    record State(Name control, Condition condition, boolean wanted) implements Statement {}

    /** A list has so many rows, which the line calls by a noun. */
    record Count(Name place, String noun, Range range) implements Statement {}

    /** A text is there so many times. */
    record Times(Name place, String text, Range range) implements Statement {}

    /** One text stands higher than another. */
    record Order(String upper, String lower) implements Statement {}

    /** A text is in a list's first row, or in its last. */
    record Position(String text, boolean first) implements Statement {}

    /** The item that was removed last is out of its list. */
    record Removed() implements Statement {}
}
