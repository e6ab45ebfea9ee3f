package showrunner.scenarios.reuse;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** Values for {@code ${name}} and {@code <name>}. A name with no value stays, since it may be a secret's. */
record Variables(Map<String, String> values) {
    private static final Pattern PLACE = Pattern.compile("\\$\\{([^{}]{1,100}+)}|<([^<>]{1,100}+)>");

    Variables with(Map<String, String> others) {
        Map<String, String> all = new HashMap<>(values);
        others.forEach((name, value) -> all.put(name.toLowerCase(Locale.ROOT), value));
        return new Variables(all);
    }

    boolean has(String name) {
        return values.containsKey(name.toLowerCase(Locale.ROOT));
    }

    String in(String text) {
        return values.isEmpty()
                ? text
                : PLACE.matcher(text).replaceAll(place -> {
                    String name = place.group(place.group(1) == null ? 2 : 1);
                    return Matcher.quoteReplacement(values.getOrDefault(name.toLowerCase(Locale.ROOT), place.group()));
                });
    }

    List<String> in(List<String> texts) {
        return texts.stream().map(this::in).toList();
    }

    Step in(Step step) {
        return new Step(in(step.text()), step.line(), in(step.expectations()), in(step.failures()));
    }

    /** Whether the scenario has a place for this name. */
    static boolean isUsed(String name, Scenario scenario) {
        String text = scenario.toString().toLowerCase(Locale.ROOT);
        return text.contains("${" + name + "}") || text.contains("<" + name + ">");
    }
}
