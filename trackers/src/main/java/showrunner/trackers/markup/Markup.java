package showrunner.trackers.markup;

import java.util.Optional;
import java.util.regex.Pattern;

/** What a record's tracker is known to write. The text itself settles what that leaves open. */
public enum Markup {
    MARKDOWN,
    /** Wiki markup; HTML in XML exports. */
    JIRA,
    UNKNOWN;

    private static final Pattern HTML_START =
            Pattern.compile("(?i)\\s*+<(?:!doctype|html|body|p|div|h[1-6]|[ou]l|table|span|b|strong)[\\s>]");
    private static final Pattern HTML_BREAK = Pattern.compile("(?i)<br ?/?>|</(?:p|li|div|h[1-6]|tr)>");
    private static final Pattern MARKDOWN_BLOCK = Pattern.compile("(?m)^ {0,3}(?:```|#{1,6} |[-*] |\\d{1,3}\\. )");
    private static final Pattern WIKI_SIGN =
            Pattern.compile("(?m)^h[1-6]\\. |\\{noformat}|\\{code[:}]|^\\|\\|\\w|^ ?# .*+\\n ?# ");

    /** The text as Markdown, with line feeds and no other control characters but tabs. */
    public String toMarkdown(String source) {
        String text = Characters.plain(source);
        if (this != MARKDOWN && text.stripLeading().startsWith("{")) {
            Optional<String> document = AdfDocument.parse(text);
            if (document.isPresent()) {
                return document.get();
            }
        }
        if (isHtml(text)) {
            return HtmlText.toMarkdown(text);
        }
        return (isWiki(text) ? WikiText.toMarkdown(text) : text).strip();
    }

    /** Markdown may hold HTML, and a report may quote some, so only a text that HTML lays out counts. */
    private boolean isHtml(String text) {
        boolean opensWithTag = HTML_START.matcher(text).lookingAt();
        if (!HTML_BREAK.matcher(text).find()) {
            return false;
        }
        if (this == MARKDOWN) {
            return opensWithTag
                    && text.stripTrailing().endsWith(">")
                    && !MARKDOWN_BLOCK.matcher(text).find();
        }
        return opensWithTag
                ? !text.contains("\n```")
                : text.lines().skip(1).allMatch(line -> line.isBlank() || line.contains("<"))
                        && HTML_BREAK.matcher(text).results().count() > 1
                        && !text.contains("`")
                        && !text.contains("{code");
    }

    private boolean isWiki(String text) {
        return switch (this) {
            case MARKDOWN -> false;
            case JIRA -> !text.contains("```") || WIKI_SIGN.matcher(text).find();
            case UNKNOWN -> !text.contains("```") && WIKI_SIGN.matcher(text).find();
        };
    }
}
