package showrunner.scenarios.markdown;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.GherkinSteps;
import showrunner.scenarios.cases.TestData;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.markdown.DocumentSection.Entry;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.Line.Mark;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.reports.Sentences;
import showrunner.scenarios.tables.CaseTable;
import showrunner.scenarios.tables.ColumnNames;
import showrunner.text.TableRow;

/** Adds what one section says to a case. */
final class SectionContent {
    private static final Set<CaseField> PLAYED = Set.of(
            CaseField.ID,
            CaseField.TITLE,
            CaseField.PRECONDITIONS,
            CaseField.STEPS,
            CaseField.DATA,
            CaseField.EXPECTED,
            CaseField.TAGS,
            CaseField.EXAMPLES);

    private final DocumentSection section;
    private final MarkdownLines document;
    private final Map<Integer, CaseTable> tables;
    private final ScriptWording wording;
    private final WrittenCase written;
    private final boolean keepsFailures;
    private final boolean labelled;
    private final boolean listed;
    private final boolean expects;
    private final @Nullable GherkinSteps gherkin;
    private @Nullable Line item;

    /**
     * @param tables of steps or cases, by their first lines
     * @param keepsFailures whether an actual result is a symptom to look for, as against a record of an earlier test
     */
    SectionContent(
            DocumentSection section,
            MarkdownLines document,
            Map<Integer, CaseTable> tables,
            ScriptWording wording,
            WrittenCase written,
            boolean keepsFailures) {
        this.section = section;
        this.document = document;
        this.tables = tables;
        this.wording = wording;
        this.written = written;
        this.keepsFailures = keepsFailures;
        labelled = section.has(CaseField.STEPS);
        List<Line> steps = section.under(labelled ? CaseField.STEPS : null);
        listed = steps.stream().anyMatch(Line::isItem);
        expects = !section.under(CaseField.EXPECTED).isEmpty();
        gherkin = GherkinSteps.areWrittenIn(steps) ? new GherkinSteps(written, wording) : null;
    }

    void addAll() {
        written.used.add(section.line);
        section.labels.stream()
                .filter(label -> PLAYED.contains(label.field()))
                .forEach(label -> written.used.add(label.line().number()));
        for (Entry entry : section.entries) {
            List<TableRow> rows = document.table(entry.line());
            if (!rows.isEmpty()) {
                table(entry, rows);
            } else if (entry.field() == null) {
                if (!labelled) {
                    step(entry.line());
                }
            } else {
                field(entry.field(), entry.line(), entry.beside());
            }
        }
    }

    /** What a section says of all the cases under it. */
    void addShared() {
        var background = new GherkinSteps(written, wording);
        for (Entry entry : section.entries) {
            if (entry.field() == CaseField.PRECONDITIONS
                    && document.table(entry.line()).isEmpty()) {
                if (!entry.line().text().matches("(?:Given|And) .*")
                        || !background.add(GherkinSteps.given(entry.line()))) {
                    written.precondition(entry.line());
                }
            }
        }
        section.labels.stream()
                .filter(label -> label.field() == CaseField.PRECONDITIONS)
                .forEach(label -> written.used.add(label.line().number()));
    }

    private void field(CaseField field, Line line, boolean beside) {
        if (line.mark() == Mark.CODE && field != CaseField.STEPS && field != CaseField.DATA) {
            return;
        }
        switch (field) {
            case PRECONDITIONS -> written.precondition(line);
            case STEPS -> step(line);
            case DATA -> written.data(line);
            case EXPECTED -> result(line, beside);
            case TAGS -> {
                written.used.add(line.number());
                Stream.of(line.text().split("[,;]| (?=@)"))
                        .map(tag -> tag.replaceAll("[`@]", "").strip())
                        .filter(tag -> !tag.isEmpty())
                        .forEach(written.tags::add);
            }
            case OUTCOME, ACTUAL -> {
                boolean verdict = ColumnNames.VERDICT.matcher(line.text()).matches();
                if (field == CaseField.OUTCOME && !expects && !verdict && !keepsFailures) {
                    result(line, beside);
                } else if (keepsFailures && beside) {
                    written.fail(line);
                } else if (keepsFailures && !verdict) {
                    written.used.add(line.number());
                    written.actual.add(line.text());
                }
            }
            default -> {}
        }
    }

    private void result(Line line, boolean beside) {
        if (beside) {
            written.expect(line);
        } else {
            Sentences.items(line).forEach(written::result);
        }
    }

    private void step(Line line) {
        if (gherkin != null) {
            if (!gherkin.add(line) && line.isItem()) {
                written.item(line);
            }
        } else if (line.mark() == Mark.CODE) {
            value(line);
        } else if (line.isItem()
                && item != null
                && !written.steps.isEmpty()
                && (line.indent() > item.indent() + 1 || (item.level() > 0 && line.level() == 0))) {
            nested(line, item);
        } else {
            for (Line each : Sentences.items(line)) {
                if (each.isItem()) {
                    written.item(each);
                    item = each;
                } else if (!listed) {
                    sentences(each);
                } else if (!written.steps.isEmpty()) {
                    between(each);
                }
            }
        }
    }

    /** "Type this:" and a line of code are one step. */
    private void value(Line code) {
        if (!written.steps.isEmpty()
                && written.steps.get(written.steps.size() - 1).text().endsWith(":")) {
            written.extend(code.saying(TestData.quoted(code.text())));
        }
    }

    /** Under a step stand values to type, what should then be seen, or smaller steps. */
    private void nested(Line line, Line parent) {
        if (TestData.types(parent.text()) && TestData.typing(line.text()).isPresent()) {
            if (written.steps.get(written.steps.size() - 1).line() == parent.number()) {
                written.dropLastStep();
            }
            written.step(line.saying(TestData.typing(line.text()).orElseThrow()));
        } else if (wording.states(line.text())
                || (wording.checks(parent.text()) && !wording.actsOnScreen(line.text()))) {
            written.expect(line);
        } else {
            written.item(new Line(line.number(), line.indent(), Mark.BULLET, -1, 0, false, line.text()));
        }
    }

    private void sentences(Line line) {
        if (wording.stretches(line.text()).size() > 1) {
            written.item(line);
        } else {
            Sentences.of(line.text()).forEach(sentence -> written.item(line.saying(sentence)));
        }
    }

    /** A line of prose among listed steps. */
    private void between(Line line) {
        if (wording.instructs(line.text()) && (!line.apart() || wording.actsOnScreen(line.text()))) {
            written.item(line);
        } else if (wording.checks(line.text()) || wording.asks(line.text())) {
            written.expect(line);
        } else if (!line.apart() && !LineLabels.ANY.matcher(line.text()).lookingAt()) {
            written.extend(line);
        }
    }

    private void table(Entry entry, List<TableRow> rows) {
        CaseTable table = tables.get(entry.line().number());
        if (table != null) {
            if (!table.listsCases()) {
                table.addTo(written);
            }
        } else if (entry.field() == CaseField.EXAMPLES) {
            rows.forEach(row -> written.used.add(row.line()));
            for (TableRow row : rows.subList(1, rows.size())) {
                Map<String, String> values = new LinkedHashMap<>();
                for (int at = 0; at < rows.get(0).cells().size(); at++) {
                    values.put(rows.get(0).cell(at), row.cell(at));
                }
                written.examples.add(values);
            }
        } else if (entry.field() == CaseField.DATA && rows.get(0).cells().size() == 2) {
            rows.subList(1, rows.size())
                    .forEach(row -> written.data(
                            new Line(row.line(), 0, Mark.NONE, -1, 0, false, row.cell(0) + ": " + row.cell(1))));
        }
    }
}
