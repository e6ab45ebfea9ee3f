package showrunner.scenarios.files;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.scenarios.reports.Lines;

/**
 * A feature as Cucumber's parser wants it: with a Feature line, a language and keywords in their own letter case.
 *
 * @param added how many lines were put before the author's first
 */
record GherkinText(String text, int added) {
    private static final Pattern KEYWORD = Pattern.compile(
            "(?i)\\h*+(?:(feature|rule|background|scenario outline|scenario template|scenario|examples|example|scenarios) ?:|(given|when|then|and|but)\\h)");
    private static final Pattern LANGUAGE = Pattern.compile("(?m)^\\s*+#\\s*+language\\s*+:");

    static GherkinText of(String written) {
        List<String> lines = new ArrayList<>();
        boolean inDocString = false;
        for (String line : Lines.visible(written).split("\n", -1)) {
            inDocString ^= line.strip().startsWith("\"\"\"") || line.strip().startsWith("```");
            lines.add(inDocString ? line : withKeyword(line));
        }
        String text = String.join("\n", lines);
        String first = firstWords(text);
        if (first.startsWith("Feature:") || LANGUAGE.matcher(text).find()) {
            return new GherkinText(text, 0);
        }
        if (first.matches("(?:Scenario|Background|Rule|Example).*")) {
            return new GherkinText("Feature:\n" + text, 1);
        }
        if (first.matches("(?:Given|When) .*")) {
            return new GherkinText("Feature:\nScenario:\n" + text, 2);
        }
        return GherkinDialects.getDialects().stream()
                .filter(dialect -> dialect.getFeatureKeywords().stream().anyMatch(word -> first.startsWith(word + ":")))
                .max(Comparator.comparingLong(dialect -> steps(dialect, lines)))
                .map(dialect -> new GherkinText("# language: " + dialect.getLanguage() + "\n" + text, 1))
                .orElse(new GherkinText(text, 0));
    }

    /** Whether a file of another name is a feature all the same. */
    static boolean isFeature(String text) {
        return (firstWords(text).startsWith("Feature:") && text.contains("Scenario") && text.contains("Then "))
                || LANGUAGE.matcher(text).lookingAt();
    }

    private static long steps(GherkinDialect dialect, List<String> lines) {
        return lines.stream()
                .filter(line -> dialect.getStepKeywords().stream().anyMatch(line.strip()::startsWith))
                .count();
    }

    private static String firstWords(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("@"))
                .findFirst()
                .orElse("");
    }

    private static String withKeyword(String line) {
        Matcher found = KEYWORD.matcher(line);
        if (!found.lookingAt()) {
            return line;
        }
        boolean heads = found.group(1) != null;
        String word = Pattern.compile("\\b\\w")
                .matcher(found.group(heads ? 1 : 2).toLowerCase(Locale.ROOT))
                .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
        return word + (heads ? ":" : " ") + line.substring(found.end());
    }
}
