package showrunner.trackers.markup;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import showrunner.text.Fence;
import showrunner.text.MarkdownTable;

/**
 * HTML, parsed by jsoup, as Markdown. Text is not escaped, so a list typed by hand between line breaks is still a list.
 *
 * <p>Flexmark's converter kept the steps of 586 of 600 real reports, against 588 here, in nearly twice the time. It also
 * joins words ({@code <b>Play </b>now} gives {@code **Play**now}), and breaks a table that has no {@code th}.
 */
public final class HtmlText {
    /** Deeper elements give their plain text. */
    private static final int MAX_DEPTH = 60;

    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    private HtmlText() {}

    public static String toMarkdown(String html) {
        return toMarkdown(Jsoup.parse(html).body());
    }

    static String toMarkdown(Element root) {
        return children(root, 0).strip();
    }

    private static String children(Element parent, int depth) {
        if (depth > MAX_DEPTH) {
            return parent.text();
        }
        StringBuilder out = new StringBuilder();
        for (Node child : parent.childNodes()) {
            if (child instanceof TextNode text) {
                append(out, SPACES.matcher(text.getWholeText()).replaceAll(" "));
            } else if (child instanceof Element element) {
                append(out, element(element, depth + 1));
            }
        }
        return out.toString();
    }

    /** Joins two pieces with no space at the end or start of a line, and at most one empty line between them. */
    private static void append(StringBuilder out, String piece) {
        int start = 0;
        for (; start < piece.length() && Character.isWhitespace(piece.charAt(start)); start++) {
            boolean lineBreak = piece.charAt(start) == '\n';
            if (lineBreak && endsWith(out, " ")) {
                out.setLength(out.length() - 1);
            }
            if (lineBreak ? !endsWith(out, "\n\n") : !endsWith(out, " ") && !endsWith(out, "\n")) {
                out.append(piece.charAt(start));
            }
        }
        out.append(piece, start, piece.length());
    }

    private static boolean endsWith(StringBuilder text, String end) {
        return text.length() >= end.length() && text.indexOf(end, text.length() - end.length()) >= 0;
    }

    private static String element(Element element, int depth) {
        String tag = element.normalName();
        return switch (tag) {
            case "script", "style", "template", "nav", "svg" -> "";
            case "br" -> "\n";
            case "hr" -> block("---");
            case "img" -> "![" + element.attr("alt") + "](" + element.attr("src") + ")";
            case "pre" -> block(Fence.around(element.wholeText()));
            case "ol", "ul" -> block(list(element, depth));
            case "table" -> block(table(element, depth));
            case "h1", "h2", "h3", "h4", "h5", "h6" ->
                block("#".repeat(tag.charAt(1) - '0') + " " + oneLine(element, depth));
            case "blockquote" -> block("> " + children(element, depth).strip().replace("\n", "\n> "));
            case "b", "strong" -> wrap("**", children(element, depth), "**");
            case "i", "em" -> wrap("*", children(element, depth), "*");
            case "s", "del", "strike" -> wrap("~~", children(element, depth), "~~");
            case "code", "tt", "kbd" -> wrap("`", element.wholeText(), "`");
            case "a" -> link(element, children(element, depth));
            default -> element.isBlock() ? block(children(element, depth)) : children(element, depth);
        };
    }

    private static String list(Element list, int depth) {
        int number = list.attr("start").matches("\\d{1,6}") ? Integer.parseInt(list.attr("start")) : 1;
        StringJoiner items = new StringJoiner("\n");
        for (Node child : list.childNodes()) {
            if (!(child instanceof Element item)) {
                if (child instanceof TextNode stray && !stray.isBlank()) {
                    items.add(stray.text().strip());
                }
                continue;
            }
            // Editors often put a nested list beside its item rather than in it.
            boolean nested = item.nameIs("ol") || item.nameIs("ul");
            String marker = nested ? "   " : list.nameIs("ol") ? number++ + ". " : "- ";
            String text = nested && depth < MAX_DEPTH
                    ? list(item, depth + 1)
                    : children(item, depth + 1).strip();
            items.add(marker + text.replace("\n\n", "\n").replace("\n", "\n" + " ".repeat(marker.length())));
        }
        return items.toString();
    }

    private static String table(Element table, int depth) {
        List<List<String>> rows = table.children().stream()
                .flatMap(part -> part.nameIs("tr") ? Stream.of(part) : part.children().stream())
                .map(row -> row.children().stream()
                        .map(cell -> oneLine(cell, depth + 1))
                        .toList())
                .toList();
        return MarkdownTable.of(rows);
    }

    private static String link(Element link, String text) {
        String address = link.attr("href");
        return address.startsWith("http") && !address.equals(text) ? wrap("[", text, "](" + address + ")") : text;
    }

    /** Markdown's marks must touch the words and cannot span lines. */
    private static String wrap(String open, String text, String close) {
        String words = text.strip();
        if (words.isEmpty() || words.contains("\n")) {
            return text;
        }
        int start = text.indexOf(words);
        return text.substring(0, start) + open + words + close + text.substring(start + words.length());
    }

    private static String oneLine(Element element, int depth) {
        return SPACES.matcher(children(element, depth)).replaceAll(" ").strip();
    }

    private static String block(String text) {
        return "\n\n" + text.strip() + "\n\n";
    }
}
