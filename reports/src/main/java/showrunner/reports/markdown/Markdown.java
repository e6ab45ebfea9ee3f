package showrunner.reports.markdown;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.reports.text.Plain;
import showrunner.text.Fence;

/** Puts other people's text into Markdown so that it stays text. */
final class Markdown {
    /** What would notify a person or link an issue. Code spans are the one place where trackers leave these alone. */
    private static final String MENTION = "(?:(?<![A-Za-z0-9])@[\\w-]|#\\d|\\b(?i:GH)-\\d)[\\w@#/-]*+";

    private static final Pattern SPECIAL = Pattern.compile("(" + MENTION + ")|[\\\\`*_\\[\\]<>&|~$#]");
    private static final Pattern QUOTED_OR_SPECIAL =
            Pattern.compile(SPECIAL.pattern() + "|(?<!\\S)\"([^\"`]++)\"(?![^\\s.,;:])");
    private static final Pattern BLOCK_START = Pattern.compile("^(\\d++(?=[.)])|(?=[-+=/]))");

    private Markdown() {}

    /** One line, safe at the start of a line, in a list, a heading or a table's cell. */
    static String text(String text) {
        return line(text, SPECIAL);
    }

    /**
     * As {@link #text}, for a step that may be played. A scenario takes what is quoted letter by letter, backslashes
     * too, so a quotation that would need them becomes a code span.
     */
    static String step(String text) {
        return line(text, QUOTED_OR_SPECIAL);
    }

    private static String line(String text, Pattern special) {
        String escaped = special.matcher(Plain.line(text)).replaceAll(match -> Matcher.quoteReplacement(safe(match)));
        return BLOCK_START.matcher(escaped).replaceFirst("$1\\\\");
    }

    private static String safe(MatchResult match) {
        if (match.group().startsWith("\"")) {
            return SPECIAL.matcher(match.group(2)).find() ? "`" + match.group(2) + "`" : match.group();
        }
        return match.group(1) == null ? "\\" + match.group() : "`" + match.group() + "`";
    }

    /** A fenced block that nothing in the text can close. */
    static String block(String text) {
        String printable = Plain.printable(text).stripTrailing();
        String fence = "`".repeat(Math.max(3, Fence.longestRun(printable) + 1));
        return fence + "text\n" + printable + "\n" + fence;
    }

    /** @param url from {@link showrunner.reports.text.Links}, which lets no angle bracket through */
    static String link(String label, String url) {
        return "[" + text(label) + "](<" + url + ">)";
    }
}
