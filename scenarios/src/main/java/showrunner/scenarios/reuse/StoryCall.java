package showrunner.scenarios.reuse;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.BadScenarioException;

/**
 * A step that plays another story: {@code Play "sign-in.md" with user = "ann"}.
 *
 * @param id that of one scenario in the file, or empty
 * @param values by their names in lower case
 */
record StoryCall(String file, String id, Map<String, String> values) {
    private static final Pattern CALL = Pattern.compile(
            "(?i)(?:I )?play (the story )?(?:[\"“`]([^\"”`]++)[\"”`]|\\[[^]]*+]\\(([^()]++)\\)|([^\\s\"]+\\.md(?:#\\S+)?))(?: with (.+?))?\\.?");
    private static final Pattern STORY_FILE = Pattern.compile("(?i).+\\.(?:md|markdown|feature|journey\\.xml)(?:#.+)?");
    private static final Pattern ANY_FILE =
            Pattern.compile("(?i).+\\.(?:md|markdown|feature|xml|txt|json|csv|tsv|xlsx)(?:#.+)?");
    private static final Pattern VALUE = Pattern.compile(
            "\\G\\s*+(\\w++)\\s*+(?:[=:]\\s*+)?(?:\"([^\"]*+)\"|“([^”]*+)”|([^\\s,\"]++))\\s*+(?:,\\s*+)?(?:and )?");

    /** Whether an entry of a setup is only the name of a story. */
    static boolean namesFile(String text) {
        return ANY_FILE.matcher(text).matches() && !text.contains("\"");
    }

    /** Empty for any other step, such as {@code Play "Episode 4"}. */
    static Optional<StoryCall> of(String step, String origin, int line) {
        Matcher call = CALL.matcher(step);
        if (!call.matches()) {
            return Optional.empty();
        }
        String target = Objects.requireNonNullElse(
                call.group(2), Objects.requireNonNullElse(call.group(3), String.valueOf(call.group(4))));
        if (!(call.group(1) == null ? STORY_FILE : ANY_FILE).matcher(target).matches()) {
            return Optional.empty();
        }
        String given = Objects.toString(call.group(5), "");
        Map<String, String> values = new LinkedHashMap<>();
        int end = 0;
        for (Matcher value = VALUE.matcher(given); value.find(); end = value.end()) {
            int group = value.group(2) != null ? 2 : value.group(3) != null ? 3 : 4;
            values.put(value.group(1).toLowerCase(Locale.ROOT), value.group(group));
        }
        if (end < given.length()) {
            throw new BadScenarioException(origin, line, "write the values as: with user = \"ann\", pin = \"1234\"");
        }
        String[] parts = target.split("#", 2);
        return Optional.of(new StoryCall(parts[0], parts.length > 1 ? parts[1] : "", values));
    }
}
