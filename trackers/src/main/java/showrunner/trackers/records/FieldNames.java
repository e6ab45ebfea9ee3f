package showrunner.trackers.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.text.Resource;

/** The names of fields and the words for states, compared by their letters and digits alone. */
public final class FieldNames {
    private static final Pattern SCOPE = Pattern.compile("(?s)^(?:.*[:/]|[A-Z]-)(?=.)");
    private static final Pattern CUSTOM_FIELD = Pattern.compile("^customfield(?=\\D)");

    private final Map<String, List<String>> fields = load("fields.properties");
    private final Map<String, List<String>> terms = load("terms.properties");

    public boolean names(Field field, String name) {
        return names(field).contains(fieldKey(name));
    }

    public boolean means(Term term, String words) {
        return terms.getOrDefault(term.name(), List.of()).contains(key(words));
    }

    /** Like {@link #means}, for a label that may have a scope: {@code type: bug}, {@code kind/bug}, {@code T-bug}. */
    boolean labelMeans(Term term, String label) {
        return means(term, SCOPE.matcher(label).replaceFirst(""));
    }

    List<String> names(Field field) {
        return fields.getOrDefault(field.name(), List.of());
    }

    /** Jira exports a team's own field as "Custom field (Steps to reproduce)". */
    static String fieldKey(String name) {
        return name.strip().equals("#")
                ? "number"
                : CUSTOM_FIELD.matcher(key(name)).replaceFirst("");
    }

    private static String key(String words) {
        StringBuilder key = new StringBuilder();
        words.codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(key::appendCodePoint);
        return key.toString();
    }

    private static Map<String, List<String>> load(String resource) {
        Properties lists = Resource.properties(FieldNames.class, resource);
        Map<String, List<String>> words = new HashMap<>();
        for (String name : lists.stringPropertyNames()) {
            words.put(
                    name,
                    Stream.of(lists.getProperty(name).split(","))
                            .map(FieldNames::key)
                            .toList());
        }
        return words;
    }
}
