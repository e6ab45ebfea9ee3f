package showrunner.text;

/** The start of a text that is too long to send or to quote. */
public final class Excerpt {
    private Excerpt() {}

    /** At most that many characters, and never half of one. */
    public static String of(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters));
    }

    /** As {@link #of}, for a limit on {@link String#length}, by which an emoji counts twice. */
    public static String ofLength(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(
                0, length > 0 && Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
    }

    /** As {@link #of}, and a text that was cut ends in the mark. */
    public static String marked(String text, int characters, String mark) {
        return text.codePointCount(0, text.length()) <= characters ? text : of(text, characters - mark.length()) + mark;
    }

    public static String marked(String text, int characters) {
        return marked(text, characters, "…");
    }
}
