package showrunner.reports.markdown;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.reports.text.Plain;

/** Puts other people's text into Markdown so that it stays text. */
final class Markdown {
    /** What would notify a person or link an issue. Code spans are the one place where trackers leave these alone. */
    private static final String MENTION = "(?:(?<![A-Za-z0-9])@[\\w-]|#\\d|\\bGH-\\d)[\\w@#/-]*+";

    private static final Pattern SPECIAL = Pattern.compile("(" + MENTION + ")|[\\\\`*_\\[\\]<>&|~$#]");
    private static final Pattern BLOCK_START = Pattern.compile("^(\\d++(?=[.)])|(?=[-+=/]))");
    private static final Pattern BACKTICKS = Pattern.compile("`++");

    private Markdown() {}

    /** One line, safe at the start of a line, in a list, a heading or a table's cell. */
    static String text(String text) {
        String escaped = SPECIAL.matcher(Plain.line(text))
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(1) == null ? "\\" + match.group() : "`" + match.group() + "`"));
        return BLOCK_START.matcher(escaped).replaceFirst("$1\\\\");
    }

    /** A fenced block that nothing in the text can close. */
    static String block(String text) {
        String printable = Plain.printable(text).stripTrailing();
        int longest = BACKTICKS
                .matcher(printable)
                .results()
                .map(MatchResult::group)
                .mapToInt(String::length)
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + "text\n" + printable + "\n" + fence;
    }

    /** @param url from {@link showrunner.reports.text.Links}, which lets no angle bracket through */
    static String link(String label, String url) {
        return "[" + text(label) + "](<" + url + ">)";
    }
}
