package showrunner.language;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.text.Excerpt;

/** Compares texts as a reader would: by their words, whatever the case, spacing and punctuation. */
public final class Words {
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}\\p{M}\\p{So}]+");
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern UNSPACED = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]");
    private static final Pattern QUOTED =
            Pattern.compile("\"([^\"]+)\"|“([^”]+)”|(?<![\\p{L}\\p{N}])['‘]([^\\n]{1,200}?)['’](?![\\p{L}\\p{N}])");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");

    private Words() {}

    /** The name in each ${NAME} of the text. */
    public static List<String> placeholders(String text) {
        return PLACEHOLDER.matcher(text).results().map(found -> found.group(1)).toList();
    }

    /** The text with each ${NAME} that has a value replaced by it. */
    public static String filledIn(String text, Map<String, String> values) {
        return PLACEHOLDER
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }

    /** Lower-case words with one space between them. */
    public static String plain(String text) {
        String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return SEPARATORS.matcher(folded).replaceAll(" ").strip();
    }

    /** The words of an identifier such as "btn_logOut". */
    public static String ofId(String id) {
        return plain(CAMEL_HUMP.matcher(id).replaceAll(" "));
    }

    public static boolean same(String one, String other) {
        String words = plain(one);
        return words.isEmpty() ? one.strip().equals(other.strip()) : words.equals(plain(other));
    }

    /** Whether the text holds the phrase as whole words. */
    public static boolean holds(String text, String phrase) {
        String wanted = plain(phrase);
        if (wanted.isEmpty()) {
            return !phrase.isBlank() && text.contains(phrase.strip());
        }
        String edge = UNSPACED.matcher(wanted).find() ? "" : " ";
        return (edge + plain(text) + edge).contains(edge + wanted + edge);
    }

    /** The quoted parts of a sentence, with where they stand. An apostrophe inside a word quotes nothing. */
    public static List<MatchResult> quotations(String sentence) {
        return QUOTED.matcher(sentence).results().toList();
    }

    public static List<String> quoted(String sentence) {
        return quotations(sentence).stream()
                .map(found -> found.group().substring(1, found.group().length() - 1))
                .toList();
    }

    /** The {@link #plain} words of a sentence that stand outside its quotations. */
    public static String unquoted(String sentence) {
        return plain(QUOTED.matcher(sentence).replaceAll(" "));
    }

    /** The text in quotation marks, on one line, and cut if it is long. */
    public static String quote(String text) {
        return '"' + shortened(text, 80) + '"';
    }

    public static String shortened(String text, int most) {
        return Excerpt.marked(text.strip().replaceAll("\\s+", " "), most);
    }
}
