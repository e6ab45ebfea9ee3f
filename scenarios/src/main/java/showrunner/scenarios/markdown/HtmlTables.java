package showrunner.scenarios.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import showrunner.text.MarkdownTable;

/** Rewrites the tables that a Markdown file holds as HTML, so that each row is a Markdown row on its own line. */
final class HtmlTables {
    private static final Pattern OPENING = Pattern.compile("(?im)^[ \\t]*+<table\\b");
    private static final Pattern CLOSING = Pattern.compile("(?i)</table>");

    private HtmlTables() {}

    static String rewritten(String text) {
        StringBuilder result = new StringBuilder();
        Matcher opening = OPENING.matcher(text);
        Matcher closing = CLOSING.matcher(text);
        int done = 0;
        while (opening.find(done) && closing.find(opening.end())) {
            result.append(text, done, opening.start()).append(rows(text.substring(opening.start(), closing.end())));
            done = closing.end();
        }
        return result.append(text, done, text.length()).toString();
    }

    private static String rows(String html) {
        Document table = Jsoup.parse(html, Parser.htmlParser().setTrackPosition(true));
        table.outputSettings().prettyPrint(false);
        List<String> lines = new ArrayList<>();
        for (Element row : table.select("body > table > * > tr")) {
            while (lines.size() < row.sourceRange().start().lineNumber() - 1) {
                lines.add("|---|");
            }
            lines.add(MarkdownTable.row(
                    row.children().stream().map(HtmlTables::cell).toList()));
        }
        for (long left = html.lines().count() - lines.size(); left > 0; left--) {
            lines.add("|---|");
        }
        return String.join("\n", lines);
    }

    private static String cell(Element cell) {
        cell.select("ol > li").forEach(item -> item.prependText((item.elementSiblingIndex() + 1) + ". "));
        cell.select("code, kbd").forEach(code -> code.prependText("`").appendText("`"));
        cell.select("br, li, p").forEach(block -> block.after(new TextNode("<br>")));
        return cell.text();
    }
}
