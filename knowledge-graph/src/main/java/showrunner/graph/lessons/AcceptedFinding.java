package showrunner.graph.lessons;

import java.util.List;
import showrunner.graph.build.StoredReport;
import showrunner.scenarios.Report;
import showrunner.scenarios.ScenarioText;
import showrunner.scenarios.Step;

/**
 * A finding that a reviewer called real.
 *
 * @param expected what should have happened after the last step, or empty
 * @param actual what happened instead, or empty
 */
public record AcceptedFinding(
        String id, String summary, List<String> preconditions, List<String> steps, String expected, String actual) {
    public AcceptedFinding {
        preconditions = List.copyOf(preconditions);
        steps = List.copyOf(steps);
    }

    String source() {
        return StoredReport.FINDING + "#" + id;
    }

    Report report() {
        List<Step> told =
                steps.stream().filter(step -> !step.isBlank()).map(Step::of).toList();
        return new Report(summary, preconditions, told, given(expected), given(actual));
    }

    /** It has no date, so that every machine stores the same. */
    StoredReport entry() {
        String body = ScenarioText.write(report().toScenario(id, source()));
        return new StoredReport(
                source(), StoredReport.FINDING, id, StoredReport.FINDING, summary, body, "", false, false, 0);
    }

    private static List<String> given(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip());
    }
}
