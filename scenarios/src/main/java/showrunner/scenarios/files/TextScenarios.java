package showrunner.scenarios.files;

import java.util.List;
import java.util.Objects;
import showrunner.scenarios.Report;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

/** Reads the scenarios of a Markdown or plain text file. */
public final class TextScenarios {

    public List<Scenario> read(String text, String fileId, String origin) {
        FrontMatter front = FrontMatter.of(text, origin);
        Report report = ReportReader.plain().read(Objects.toString(front.name(), ""), front.body());
        String id = Objects.toString(front.id(), fileId);
        List<Step> steps = Limits.checked(report.steps(), origin, 1, "no steps; write them as a list");
        return List.of(new Scenario(
                id,
                report.summary().isBlank() ? id : report.summary(),
                origin,
                front.tags(),
                report.preconditions(),
                steps,
                report.expected(),
                report.actual()));
    }
}
