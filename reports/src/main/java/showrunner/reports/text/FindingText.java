package showrunner.reports.text;

import java.util.ArrayList;
import java.util.List;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Json;

/** A finding as plain text, for a terminal or a CI server's failure page. */
public final class FindingText {
    private FindingText() {}

    public static String of(Finding finding) {
        List<String> lines = new ArrayList<>();
        lines.add(Plain.line(finding.summary()));
        lines.add(finding.id() + ": " + Labels.headline(finding) + ", severity " + Json.word(finding.severity())
                + ", confidence " + Labels.confidence(finding));
        lines.add("");
        finding.preconditions().forEach(precondition -> lines.add("Given: " + Plain.line(precondition)));
        for (int i = 0; i < finding.steps().size(); i++) {
            lines.add((i + 1) + ". " + Plain.line(finding.steps().get(i)));
        }
        lines.add("Expected: " + Plain.line(finding.expected()));
        lines.add("Actual: " + Plain.line(finding.actual()));
        finding.similar()
                .forEach(issue ->
                        lines.add(Plain.line(Labels.relation(issue) + " " + issue.source() + ": " + issue.title())));
        if (!finding.suspects().isEmpty()) {
            lines.add("");
            lines.add("Suspects:");
            finding.suspects().forEach(suspect -> lines.add("  " + Plain.line(suspect.sentence())));
        }
        if (finding.crash() != null) {
            lines.add("");
            lines.add(Plain.printable(finding.crash()).stripTrailing());
        }
        return String.join("\n", lines);
    }
}
