package showrunner.trackers.rendering;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.text.Fence;

/** GitHub's and GitLab's Markdown. */
public final class MarkdownStyle implements Style {
    /** Mentions, references, addresses and emoji codes are found after escapes are undone; only code is safe from that. */
    private static final Pattern LIVE_WORD =
            Pattern.compile("@\\S|[#!&$^]\\d|(?<!\\w)[~%][\\w\"]|://|www\\.|(?i:GH)-\\d|:[\\w+-]{1,40}:");

    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final Pattern MARKS = Pattern.compile("[\\\\`*_\\[\\]<>&~|$#{]");
    private static final Pattern BLOCK_START = Pattern.compile("^(\\d{1,9}(?=[.)](?:\\s|$))|(?=[-+=/:]))");

    @Override
    public String name() {
        return "Markdown";
    }

    @Override
    public String heading(String text) {
        return "### " + escape(text);
    }

    @Override
    public String paragraph(List<String> lines) {
        return lines.stream().map(MarkdownStyle::escape).collect(Collectors.joining("\\\n"));
    }

    /** GitLab runs a line such as "/close" as a command, and does not know every fence. */
    @Override
    public String code(String text) {
        return Fence.around(text.replaceAll("(?m)^/", " /"));
    }

    private static String escape(String line) {
        String escaped = WORD.matcher(line).replaceAll(word -> Matcher.quoteReplacement(word(word.group())));
        return BLOCK_START.matcher(escaped).replaceFirst("$1\\\\");
    }

    private static String word(String word) {
        if (!LIVE_WORD.matcher(word).find()) {
            return MARKS.matcher(word).replaceAll("\\\\$0");
        }
        String ticks = "`".repeat(Fence.longestRun(word) + 1);
        return ticks.length() == 1 ? ticks + word + ticks : ticks + " " + word + " " + ticks;
    }
}
