package showrunner.scenarios.reports;

/**
 * A line that says something, without its markup.
 *
 * @param number where it stands in the text, from 1
 * @param ordinal its number in a numbered list, else -1
 * @param level that of a Markdown heading, else 0
 * @param apart whether an empty line or the like stands before it
 */
public record Line(int number, int indent, Mark mark, int ordinal, int level, boolean apart, String text) {
    /** What stands before the text. */
    public enum Mark {
        NONE,
        BULLET,
        NUMBER,
        CHECKBOX,
        /** The line is in a block of code. */
        CODE
    }

    public boolean isItem() {
        return mark == Mark.BULLET || mark == Mark.NUMBER || mark == Mark.CHECKBOX;
    }

    public Line saying(String other) {
        return new Line(number, indent, mark, ordinal, level, apart, other);
    }
}
