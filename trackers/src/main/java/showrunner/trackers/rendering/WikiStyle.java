package showrunner.trackers.rendering;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The wiki markup of Jira Data Center. */
public final class WikiStyle implements Style {
    private static final Pattern MARKS =
            Pattern.compile("[*_{}\\[\\]|!^~+#]|\\?(?=\\?)|(?<!\\w)-|-(?!\\w)|\\((?=[^ )]{1,7}\\))");

    @Override
    public String name() {
        return "Jira wiki markup";
    }

    @Override
    public String heading(String text) {
        return "h3. " + escape(text);
    }

    @Override
    public String paragraph(List<String> lines) {
        return lines.stream().map(WikiStyle::escape).collect(Collectors.joining("\n"));
    }

    @Override
    public String list(List<String> items, boolean numbered) {
        return items.stream()
                .map(item -> (numbered ? "# " : "* ") + escape(item))
                .collect(Collectors.joining("\n"));
    }

    /** Nothing can be escaped in such a block, and Jira looks for mentions in the raw text, so both are broken up. */
    @Override
    public String code(String text) {
        return "{noformat}\n" + text.replaceAll("(?i)\\{(?=noformat)|\\[(?=~)", "$0 ") + "\n{noformat}";
    }

    /** A backslash cannot escape itself: two make a line break. */
    private static String escape(String line) {
        String marked =
                MARKS.matcher(line.replace("&", "&amp;").replace('\\', '\0')).replaceAll("\\\\$0");
        return marked.replace("\0", "&#92;").replaceFirst("^(h[1-6]|bq)\\.", "$1&#46;");
    }
}
