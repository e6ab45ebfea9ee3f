package showrunner.reports.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Predicate;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;

/**
 * A run's findings as SARIF 2.1.0, for annotations on a pull request. A result stands at its first suspect and links to
 * the others. A finding with no suspect has no place to stand, and is left out.
 */
public final class Sarif {
    private static final int LONGEST_TEXT = 500;

    private Sarif() {}

    /** @param fails whether a finding fails the run, which makes it an error */
    public static String of(Run run, Predicate<Finding> fails) {
        ObjectNode log = Json.object()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode analysis = log.putArray("runs").addObject();
        ArrayNode rules = analysis.putObject("tool")
                .putObject("driver")
                .put("name", "Showrunner")
                .putArray("rules");
        List<Finding> placed = run.findings().stream()
                .filter(finding -> !finding.suspects().isEmpty())
                .toList();
        placed.stream().map(Finding::kind).distinct().sorted().forEach(kind -> rules.add(rule(kind)));
        ArrayNode results = analysis.putArray("results");
        placed.forEach(finding -> results.add(result(finding, fails.test(finding))));
        return log.toPrettyString() + "\n";
    }

    private static ObjectNode rule(Finding.Kind kind) {
        ObjectNode rule = Json.object().put("id", Json.word(kind));
        rule.putObject("shortDescription").put("text", "Seen while playing a story: " + Labels.kind(kind));
        rule.putObject("fullDescription")
                .put(
                        "text",
                        "The app showed this fault while a story was played. The place is a suspect, not a proven cause.");
        rule.putObject("help").put("text", "The run's report.html has the steps and the screenshots.");
        return rule;
    }

    private static ObjectNode result(Finding finding, boolean fails) {
        ObjectNode result = Json.object()
                .put("ruleId", Json.word(finding.kind()))
                .put("level", fails ? "error" : finding.open() ? "warning" : "note");
        List<Suspect> suspects = finding.suspects();
        var message = new StringBuilder(text(finding.summary()))
                .append("\nFinding ")
                .append(finding.id())
                .append(", in ")
                .append(text(finding.scenario()))
                .append(".\n")
                .append(text(suspects.get(0).why()));
        result.putArray("locations").add(location(suspects.get(0)));
        ArrayNode related = result.putArray("relatedLocations");
        for (int i = 1; i < suspects.size(); i++) {
            related.add(location(suspects.get(i)).put("id", i));
            message.append("\nAlso see [")
                    .append(text(suspects.get(i).place()))
                    .append("](")
                    .append(i)
                    .append(").");
        }
        result.putObject("message").put("text", message.toString());
        result.putObject("partialFingerprints").put("showrunnerFinding/v1", finding.id());
        return result;
    }

    private static ObjectNode location(Suspect suspect) {
        ObjectNode location = Json.object();
        ObjectNode physical = location.putObject("physicalLocation");
        String uri = URLEncoder.encode(suspect.path(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        physical.putObject("artifactLocation").put("uri", uri);
        physical.putObject("region").put("startLine", suspect.line());
        location.putObject("message").put("text", text(suspect.why()));
        return location;
    }

    /** In a SARIF message, square brackets make a link and braces a placeholder. */
    private static String text(String text) {
        return Plain.line(text, LONGEST_TEXT)
                .replaceAll("[\\\\\\[\\]]", "\\\\$0")
                .replaceAll("[{}]", "$0$0");
    }
}
