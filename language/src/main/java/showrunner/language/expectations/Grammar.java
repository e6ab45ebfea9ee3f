package showrunner.language.expectations;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.text.Resource;

/** The named parts in grammar.txt. */
final class Grammar {
    private static final Pattern REFERENCE = Pattern.compile("(?<!\\(\\?)<([a-z]+)>");
    private static final Map<String, String> PARTS = load();

    private Grammar() {}

    /** A regular expression in which {@code <name>} stands for a part. */
    static Pattern compile(String rule) {
        return Pattern.compile(expand(rule, PARTS), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private static String expand(String rule, Map<String, String> parts) {
        return REFERENCE
                .matcher(rule)
                .replaceAll(found -> Matcher.quoteReplacement(
                        "(?:" + Objects.requireNonNull(parts.get(found.group(1)), found.group()) + ")"));
    }

    private static Map<String, String> load() {
        Map<String, String> parts = new HashMap<>();
        Resource.text(Grammar.class, "grammar.txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("\\s+", 2))
                .forEach(part -> parts.put(part[0], expand(part[1], parts)));
        return Map.copyOf(parts);
    }
}
