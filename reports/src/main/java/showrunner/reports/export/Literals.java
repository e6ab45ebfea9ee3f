package showrunner.reports.export;

import java.util.Locale;
import showrunner.reports.text.Plain;

/** Puts any text into generated code so that it stays text. */
final class Literals {
    private Literals() {}

    /** A string in double quotes and in ASCII, which Java and YAML read alike. */
    static String quoted(String text) {
        var literal = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            switch (letter) {
                case '"', '\\' -> literal.append('\\').append(letter);
                case '\n' -> literal.append("\\n");
                case '\r' -> literal.append("\\r");
                default ->
                    literal.append(
                            letter >= ' ' && letter <= '~'
                                    ? String.valueOf(letter)
                                    : String.format(Locale.ROOT, "\\u%04x", (int) letter));
            }
        }
        return literal.append('"').toString();
    }

    /** For a line comment. Java would read a backslash and a "u" in one as a character, even a line end. */
    static String comment(String text) {
        return Plain.line(text, 200).replace("\\", "\\\\").replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "?");
    }
}
