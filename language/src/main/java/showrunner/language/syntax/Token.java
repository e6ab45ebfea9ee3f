package showrunner.language.syntax;

/**
 * A word, a mark, or a whole quotation.
 *
 * @param text as written, without quotation marks
 * @param word what the rules see: the text in lower case, {@link #QUOTE} for a quotation, {@link #ARROW} for any arrow
 * @param aside what stood in brackets after it, or empty
 */
public record Token(String text, String word, int start, int end, String aside) {
    public static final String QUOTE = "\"";
    public static final String ARROW = ">";

    public boolean quoted() {
        return word.equals(QUOTE);
    }

    /** Whether it is written as the names of controls are: quoted, or with a capital. */
    public boolean looksLikeLabel() {
        return quoted() || (!word.equals("i") && Character.isUpperCase(text.charAt(0)));
    }
}
