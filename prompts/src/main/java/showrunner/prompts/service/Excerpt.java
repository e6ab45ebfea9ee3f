package showrunner.prompts.service;

/** The start of a text that is too long to send or to quote. */
public final class Excerpt {
    private Excerpt() {}

    /** At most that many characters, and never half of one. */
    public static String of(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters));
    }
}
