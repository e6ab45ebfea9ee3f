package showrunner.scenarios.reports;

import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.language.syntax.Quotations;

/** Removes the markup within a line. What is quoted stays as it is, since it may be a text to type. */
public final class InlineMarkup {
    private static final Pattern MARKUP = Pattern.compile(
            "!\\[[^]\\[]{0,300}+]\\([^()]{0,600}+\\)|\\[([^]\\[]{0,300}+)]\\((?:http|#|/)[^()]{0,600}+\\)|<(https?://[^<> ]{1,600}+)>"
                    + "|(?i:</?(?:img|br|hr|p|div|span|a|b|i|u|em|strong|details|summary|sub|sup|ul|ol|li|h\\d|video|center|font|blockquote)\\b[^<>]{0,600}+>)"
                    + "|~~[^~]{1,600}+~~|<(?:del|s|strike)>[^<]{0,600}+(?:</\\w++>)?|</(?:del|s|strike)>|(?i:</?(kbd|code)>)|&(gt|lt|amp|quot|nbsp|#39);|\\\\([-*_#>.\\[\\]()])");
    private static final Map<String, String> ENTITIES =
            Map.of("gt", ">", "lt", "<", "amp", "&", "quot", "\"", "nbsp", " ", "#39", "'");
    private static final Pattern EMPHASISED = Pattern.compile("(\\*{1,3}+|_{1,3}+)([^*_]++)\\1([.:]?)");

    private InlineMarkup() {}

    public static String removed(String text) {
        if (text.chars().noneMatch(character -> "[<~&\\".indexOf(character) >= 0)) {
            return text.strip();
        }
        String masked = Quotations.masked(text);
        return MARKUP.matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(masked.charAt(found.start()) == '"' ? found.group() : plain(found)))
                .strip();
    }

    private static String plain(MatchResult found) {
        if (found.group(3) != null) {
            return "`";
        }
        if (found.group(4) != null) {
            return ENTITIES.getOrDefault(found.group(4), "");
        }
        return Stream.of(found.group(1), found.group(2), found.group(5))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(found.group().startsWith("<br") ? " " : "");
    }

    /** Emphasis within a step marks a control's name; around the whole, it marks nothing. */
    public static String unemphasised(String text) {
        Matcher whole = EMPHASISED.matcher(text);
        return whole.matches() ? whole.group(2).strip() + whole.group(3) : text;
    }
}
