package showrunner.cli.graph;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import showrunner.graph.GraphStats;
import showrunner.graph.build.BuildSummary;
import showrunner.reports.text.Plain;
import showrunner.trackers.Skipped;

/** What a build tells its user. */
final class BuildText {
    private static final int MOST_NAMED = 20;

    private BuildText() {}

    static List<String> notes(BuildSummary summary) {
        List<String> lines = new ArrayList<>();
        lines.add("Read %s: %s new or changed."
                .formatted(Plain.count(summary.read(), "issue"), Plain.number(summary.changed())));
        add(lines, summary.withoutSteps(), "gave no steps, and can only be found as similar issues");
        add(lines, summary.wishes(), "gave steps but no oracles: feature requests, or closed as not planned");
        add(lines, summary.unreadable(), "may have steps that the rules could not take apart; --model reads those");
        List<Skipped> skipped = summary.skipped();
        if (!skipped.isEmpty()) {
            lines.add("Skipped " + Plain.count(skipped.size(), "record") + ":");
            List<Skipped> faulty = skipped.stream().filter(Skipped::faulty).toList();
            faulty.stream().limit(MOST_NAMED).forEach(record -> lines.add("  " + Plain.line(record.message())));
            add(lines, faulty.size() - MOST_NAMED, "more; --json names them all");
            skipped.stream()
                    .filter(record -> !record.faulty())
                    .collect(Collectors.groupingBy(Skipped::detail, TreeMap::new, Collectors.counting()))
                    .forEach((reason, count) -> lines.add("  " + Plain.number(count) + ": " + Plain.line(reason)));
        }
        return lines;
    }

    private static void add(List<String> lines, int count, String what) {
        if (count > 0) {
            lines.add("  " + Plain.number(count) + " " + what);
        }
    }

    static String size(GraphStats graph) {
        return "The graph holds %s, %s, %s, %s and %s."
                .formatted(
                        Plain.count(graph.reports(), "report"),
                        Plain.count(graph.scenarios(), "scenario"),
                        Plain.count(graph.steps(), "step"),
                        Plain.count(graph.oracles(), "oracle"),
                        Plain.count(graph.failures(), "known failure"));
    }

    static ObjectNode json(BuildSummary summary) {
        var mapper = new ObjectMapper();
        ObjectNode json = mapper.valueToTree(summary.graph());
        json.put("skipped", summary.skipped().size())
                .put("read", summary.read())
                .put("changed", summary.changed());
        return json.set(
                "faults",
                mapper.valueToTree(summary.skipped().stream()
                        .filter(Skipped::faulty)
                        .map(Skipped::message)
                        .toList()));
    }
}
