package showrunner.language.syntax;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds quoted text, with whatever marks its author used. */
public final class Quotations {
    /** Each opening mark, then the marks that may close it, likeliest first. */
    private static final List<List<String>> MARKS = List.of(
            List.of("\"", "\"", "”", "'"),
            List.of("''", "''", "\""),
            List.of("'", "'", "’", "\""),
            List.of("“", "”", "“", "\""),
            List.of("”", "”"),
            List.of("‘", "’", "'"),
            List.of("’", "’"),
            List.of("„", "“", "”"),
            List.of("«", "»"),
            List.of("「", "」"),
            List.of("```", "```"),
            List.of("``", "``"),
            List.of("`", "`", "'"),
            List.of("**", "**"),
            List.of("*", "*"),
            List.of("__", "__"),
            List.of("_", "_"),
            List.of("[", "]"));

    private static final String FIRST_CHARACTERS = "\"'“”‘’„«「`*_[$";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{\\w+}");
    private static final int LONGEST = 10_000;
    private static final int MOST_MARKS_INSIDE = 40;

    /** Each mark that opens nothing costs a search to the end, so a text of such marks is given up on. */
    private static final int MOST_UNCLOSED = 100;

    /** The quoted text, and the offset after its closing mark. */
    public record Quotation(String text, int end) {}

    private Quotations() {}

    /** The quotation that opens at this offset. A {@code ${NAME}} placeholder counts as quoted, braces and all. */
    public static Optional<Quotation> at(String text, int start) {
        if (FIRST_CHARACTERS.indexOf(text.charAt(start)) < 0 || isWordCharacter(text, start - 1)) {
            return Optional.empty();
        }
        Matcher placeholder = PLACEHOLDER.matcher(text).region(start, text.length());
        if (placeholder.lookingAt()) {
            int end = placeholder.end();
            while (end < text.length() && !Character.isWhitespace(text.charAt(end)) && !endsWord(text, end)) {
                end++;
            }
            return Optional.of(new Quotation(text.substring(start, end), end));
        }
        if (text.startsWith("''", start) && !isWordCharacter(text, start + 2) && !text.startsWith("'''", start)) {
            return Optional.of(new Quotation("", start + 2));
        }
        for (List<String> marks : MARKS) {
            int from = start + marks.get(0).length();
            boolean emphasis = "*_".indexOf(text.charAt(start)) >= 0;
            if (!text.startsWith(marks.get(0), start) || (emphasis && text.startsWith(" ", from))) {
                continue;
            }
            for (String closing : marks.subList(1, marks.size())) {
                int end = closingAt(text, closing, from);
                if (end >= 0 && (end > from || !emphasis)) {
                    return Optional.of(new Quotation(text.substring(from, end), end + closing.length()));
                }
            }
        }
        return Optional.empty();
    }

    /** The text with every quotation blanked out, so that a search in it finds nothing that was quoted. */
    public static String masked(String text) {
        StringBuilder masked = new StringBuilder(text);
        int at = 0;
        int unclosed = 0;
        while (at < text.length() && unclosed < MOST_UNCLOSED) {
            int end = "*_[".indexOf(text.charAt(at)) >= 0
                    ? at
                    : at(text, at).map(Quotation::end).orElse(at);
            for (int i = at; i < end; i++) {
                masked.setCharAt(i, '"');
            }
            boolean opening = "\"'“”‘’„«「`".indexOf(text.charAt(at)) >= 0 && !isWordCharacter(text, at - 1);
            unclosed += opening && end == at ? 1 : 0;
            at = Math.max(end, at + 1);
        }
        return masked.toString();
    }

    /** A mark inside a word is an apostrophe; of several marks in a row, the last closes. */
    private static int closingAt(String text, String mark, int from) {
        int limit = Math.min(text.length(), from + LONGEST);
        int passed = 0;
        for (int at = from; at < limit && passed < MOST_MARKS_INSIDE; at++) {
            if (text.charAt(at) == mark.charAt(0) && text.startsWith(mark, at)) {
                int after = at + mark.length();
                if (!isWordCharacter(text, after) && !text.startsWith(mark, after)) {
                    return at;
                }
                passed++;
            }
        }
        return -1;
    }

    private static boolean endsWord(String text, int at) {
        return ".,;:!?)".indexOf(text.charAt(at)) >= 0
                && !isWordCharacter(text, at + 1)
                && !text.startsWith("$", at + 1);
    }

    private static boolean isWordCharacter(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }
}
