package showrunner.scenarios.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.scenarios.cases.CaseVocabulary;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.files.ParsedFile.Form;
import showrunner.scenarios.markdown.MarkdownCases;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Lines;
import showrunner.scenarios.reports.Reports;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.tables.ColumnNames;

/** Reads a Markdown or plain text file: a tester's stories or cases, or a pasted bug report. */
final class DocumentCases {
    private static final Pattern ENGLISH =
            Pattern.compile("(?i)\\b(?:the|is|are|of|and|can|should|with|this|from|by|when|for|it)\\b");

    /** Prose with fewer instructions than one in this many sentences is about something, and no story. */
    private static final int SENTENCES_AN_INSTRUCTION = 3;

    private final Reports reports;
    private final CaseVocabulary vocabulary;
    private final ColumnNames columns;
    private final ScriptWording wording;

    DocumentCases(Reports reports, CaseVocabulary vocabulary, ColumnNames columns) {
        this.reports = reports;
        this.vocabulary = vocabulary;
        this.columns = columns;
        this.wording = reports.wording();
    }

    ParsedFile read(Path file, String text, String fileId, Remarks remarks) {
        ScenarioLimits.checkLines(text, remarks.origin());
        FrontMatter front = FrontMatter.of(text, remarks.origin());
        String id = Objects.toString(front.id(), fileId);
        var document = new MarkdownCases(front.body(), vocabulary, columns, wording, remarks);
        boolean plan = document.isTestPlan();
        if (!front.declares() && !plan) {
            List<Line> lines = Lines.of(front.body());
            if (reports.signs().isBugReport(lines)) {
                List<Scenario> cases = new PastedReport(reports, vocabulary).read(front, lines, id, remarks);
                return new ParsedFile(file, fileId, Form.OTHER, cases, Map.of(), front.reuse(), remarks.list());
            }
        }
        List<WrittenCase> written = document.read(front.declares() && !plan);
        if (written.size() == 1) {
            WrittenCase sole = written.get(0);
            sole.title = Objects.requireNonNullElse(front.name(), sole.title);
            sole.id = Objects.requireNonNullElse(front.id(), sole.id);
        }
        CaseList cases = new CaseList(wording).add(written, remarks);
        boolean onlyTitles = plan
                && !document.labelsSteps()
                && document.header().filter(columns::listsTitles).isPresent();
        if ((cases.size() == 0 || onlyTitles) && document.header().isPresent()) {
            throw SpreadsheetCases.noSteps(document.header().get(), remarks.origin());
        }
        if (!plan) {
            ScenarioLimits.checkScenarios(cases.size(), remarks.origin());
        }
        List<Scenario> scenarios = cases.scenarios(id, front.tags(), remarks);
        if (!front.declares() && !document.labelsSteps()) {
            requireInstructions(scenarios, remarks);
        }
        Form form = front.declares() ? Form.DECLARED : plan ? Form.TEST_CASES : Form.OTHER;
        return new ParsedFile(file, fileId, form, scenarios, cases.examples(), front.reuse(), remarks.list());
    }

    private void requireInstructions(List<Scenario> scenarios, Remarks remarks) {
        List<String> steps = scenarios.stream()
                .flatMap(scenario -> scenario.steps().stream())
                .map(Step::text)
                .toList();
        if (steps.stream().filter(step -> ENGLISH.matcher(step).find()).count() * 2 < steps.size()) {
            return;
        }
        long statements = steps.stream()
                .filter(step -> (step.split(" ", 4).length > 3 || wording.states(step))
                        && !wording.isKnownStep(step)
                        && !wording.instructs(step)
                        && !wording.checks(step))
                .count();
        if (2 * statements > steps.size()) {
            remarks.warn(0, statements + " of the " + steps.size() + " steps tell nothing to do");
        }
        if ((steps.size() - statements) * SENTENCES_AN_INSTRUCTION < steps.size()) {
            throw new NoCasesException(
                    remarks.origin(),
                    scenarios.get(0).steps().get(0).line(),
                    "this is no scenario: " + statements + " of its " + steps.size()
                            + " lines or sentences tell nothing to do. Put the steps under \"Steps:\", or let --model read it");
        }
    }
}
