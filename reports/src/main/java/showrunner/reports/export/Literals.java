package showrunner.reports.export;

import org.apache.commons.text.StringEscapeUtils;
import showrunner.reports.text.Plain;

/** Puts any text into generated code so that it stays text. */
final class Literals {
    private Literals() {}

    /** A string in double quotes and in ASCII, which Java and YAML read alike. */
    static String quoted(String text) {
        // The library leaves DEL as it is, and YAML refuses it.
        return '"' + StringEscapeUtils.escapeJava(text).replace("\u007f", "\\u007F") + '"';
    }

    /** For a line comment. Java would read a backslash and a "u" in one as a character, even a line end. */
    static String comment(String text) {
        return Plain.line(text, 200).replace("\\", "\\\\").replaceAll("[\\p{Cs}\\uFFFE\\uFFFF]", "?");
    }
}
