package showrunner.scenarios.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import showrunner.scenarios.Report;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.scenarios.cases.CaseVocabulary;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.ReportTemplate;
import showrunner.scenarios.reports.Reports;

/** Reads the cases of a bug report that was saved as a scenario file. */
final class PastedReport {
    private final Reports reports;
    private final CaseVocabulary vocabulary;

    PastedReport(Reports reports, CaseVocabulary vocabulary) {
        this.reports = reports;
        this.vocabulary = vocabulary;
    }

    List<Scenario> read(FrontMatter front, List<Line> lines, String id, Remarks remarks) {
        List<Report> cases = cases(front.body());
        if (cases.get(0).steps().isEmpty()) {
            throw new NoCasesException(remarks.origin(), 1, ScenarioLimits.NO_STEPS);
        }
        List<Scenario> scenarios = new ArrayList<>();
        for (Report report : cases) {
            Scenario read =
                    report.toScenario(cases.size() == 1 ? id : id + "-" + (scenarios.size() + 1), remarks.origin());
            ScenarioLimits.checked(read.steps(), remarks.origin(), 1, ScenarioLimits.NO_STEPS);
            scenarios.add(read.withName(Objects.requireNonNullElse(front.name(), read.name())));
        }
        remarks.warn(0, "read as a bug report; if it is a story, give it an id in its front matter");
        List<String> kept = scenarios.stream().flatMap(PastedReport::texts).toList();
        lines.stream()
                .filter(line -> vocabulary.field(line.text()).isEmpty()
                        && kept.stream().noneMatch(text -> line.text().contains(text) || text.contains(line.text())))
                .forEach(line -> remarks.setAside(line.number(), line.text()));
        return scenarios;
    }

    private static Stream<String> texts(Scenario scenario) {
        return Stream.of(
                        List.of(scenario.name()),
                        scenario.preconditions(),
                        scenario.steps().stream().map(Step::text).toList(),
                        scenario.steps().stream()
                                .flatMap(step -> step.expectations().stream())
                                .toList(),
                        scenario.expected(),
                        scenario.actual())
                .flatMap(List::stream);
    }

    private List<Report> cases(String body) {
        Report report = reports.read("", body, ReportTemplate.NONE);
        if (!report.steps().isEmpty()) {
            return report.cases();
        }
        // The title may be all that tells what was done: "Crash when rotating the editor".
        List<Step> steps = reports.read(report.summary(), report.summary(), ReportTemplate.NONE)
                .steps();
        return List.of(new Report(
                report.summary(),
                report.preconditions(),
                steps,
                report.expected(),
                report.actual().isEmpty() ? List.of(report.summary()) : report.actual()));
    }
}
