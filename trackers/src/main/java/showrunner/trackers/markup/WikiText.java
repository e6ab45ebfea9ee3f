package showrunner.trackers.markup;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.text.Fence;
import showrunner.text.MarkdownTable;

/**
 * The blocks of Jira's wiki markup as Markdown: code, headings, lists, quotes and tables.
 *
 * <p>Mylyn WikiText's Confluence parser took 4 to 5 s on a line of 20 KB of unclosed marks, against at most 0.1 s here. It
 * also turns a typed "(c)" into a copyright sign, and a panel's title into bold text in place of a heading.
 */
final class WikiText {
    private static final Pattern CODE =
            Pattern.compile("(?s)(?<![{\\\\])\\{(code|noformat)(?::[^}\\n]{0,200})?}(.*?)(?:\\{\\1}|\\z)");
    private static final Pattern PANEL = Pattern.compile(
            "\\{(?:panel|quote|info|note|tip|warning)(?::(?:[^}\\n]{0,200}?title=([^|}\\n]{1,200}))?[^}\\n]{0,200}+)?}");
    private static final Pattern HEADING = Pattern.compile("h([1-6])\\.\\s*+(.*)");
    private static final Pattern ITEM = Pattern.compile("([#*]{1,8}|-)\\s++(.*)");

    private final List<String> out = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    /** For each open list, outermost first: the number of its last item, or 0 when it has bullets. */
    private final List<Integer> lists = new ArrayList<>();

    private WikiText() {}

    static String toMarkdown(String wiki) {
        WikiText text = new WikiText();
        Matcher code = CODE.matcher(wiki);
        int done = 0;
        while (code.find()) {
            text.prose(wiki.substring(done, code.start()));
            text.out.add(Fence.around(code.group(2)));
            done = code.end();
        }
        text.prose(wiki.substring(done));
        return String.join("\n", text.out);
    }

    private void prose(String wiki) {
        PANEL.matcher(wiki.replace('\u00a0', ' '))
                .replaceAll(panel ->
                        panel.group(1) == null ? "\n" : Matcher.quoteReplacement("\nh3. " + panel.group(1) + "\n"))
                .strip()
                .lines()
                .forEach(line -> line(line.strip()));
        endTable();
    }

    private void line(String line) {
        if (line.startsWith("|")) {
            rows.add(List.of(
                    WikiInline.toMarkdown(line).replaceFirst("^\\|+", "").split("\\|+")));
            return;
        }
        endTable();
        Matcher item = ITEM.matcher(line);
        Matcher heading = HEADING.matcher(line);
        if (item.matches()) {
            out.add(marker(item.group(1)) + WikiInline.toMarkdown(item.group(2)));
        } else if (heading.matches()) {
            lists.clear();
            out.add("#".repeat(Integer.parseInt(heading.group(1))) + " " + WikiInline.toMarkdown(heading.group(2)));
        } else if (line.isEmpty()) {
            lists.clear();
            out.add("");
        } else {
            out.add(line.equals("----") ? "\n---" : WikiInline.toMarkdown(line.replaceFirst("^bq\\. ", "> ")));
        }
    }

    private String marker(String signs) {
        int depth = signs.length();
        while (lists.size() < depth) {
            lists.add(0);
        }
        lists.subList(depth, lists.size()).clear();
        lists.set(depth - 1, signs.endsWith("#") ? lists.get(depth - 1) + 1 : 0);
        int indent = lists.subList(0, depth - 1).stream()
                .mapToInt(number -> marker(number).length())
                .sum();
        return " ".repeat(indent) + marker(lists.get(depth - 1));
    }

    private static String marker(int number) {
        return number == 0 ? "- " : number + ". ";
    }

    private void endTable() {
        if (!rows.isEmpty()) {
            out.add("\n" + MarkdownTable.of(rows) + "\n");
            rows.clear();
        }
    }
}
