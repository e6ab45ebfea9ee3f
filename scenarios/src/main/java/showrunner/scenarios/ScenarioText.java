package showrunner.scenarios;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a scenario as the Markdown that {@link ScenarioFiles} reads. */
public final class ScenarioText {
    private static final Pattern PLAIN_YAML = Pattern.compile("[A-Za-z][\\w.-]*");

    private ScenarioText() {}

    public static String write(Scenario scenario) {
        StringBuilder text = new StringBuilder("---\nid: " + yaml(scenario.id()) + "\n");
        if (!scenario.tags().isEmpty()) {
            text.append(scenario.tags().stream()
                    .map(ScenarioText::yaml)
                    .collect(Collectors.joining(", ", "tags: [", "]\n")));
        }
        text.append("---\n# ").append(line(scenario.name())).append('\n');
        list(text, "Preconditions", scenario.preconditions());
        text.append('\n');
        int number = 0;
        for (Step step : scenario.steps()) {
            String marker = ++number + ". ";
            String indent = " ".repeat(marker.length());
            text.append(marker).append(line(step.text())).append('\n');
            step.expectations().forEach(result -> text.append(indent + "Expect: " + line(result) + "\n"));
            step.failures().forEach(result -> text.append(indent + "Actual: " + line(result) + "\n"));
        }
        list(text, "Expected", scenario.expected());
        List<String> actual = new ArrayList<>(scenario.actual());
        scenario.steps().forEach(step -> actual.removeAll(step.failures()));
        list(text, "Actual", actual);
        return text.toString();
    }

    private static void list(StringBuilder text, String heading, List<String> items) {
        if (!items.isEmpty()) {
            text.append('\n').append(heading).append(":\n");
            items.forEach(item -> text.append("- ").append(line(item)).append('\n'));
        }
    }

    private static String line(String text) {
        return text.strip().replaceAll("\\v+", " ");
    }

    private static String yaml(String value) {
        return PLAIN_YAML.matcher(value).matches() && !value.equalsIgnoreCase("null")
                ? value
                : TextNode.valueOf(value).toString();
    }
}
