package showrunner.scenarios.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.GherkinSteps;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.TestData;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.reports.Line;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.text.TableRow;

/** The rows under one header: a case in each, or a step in each. */
public final class CaseTable {
    private static final Pattern FIRST = Pattern.compile("(?i)\\W*+(?:step ?)?0*+1(?:\\.0)?\\W*+");

    private final TableRow header;
    private final List<TableRow> rows;
    private final Columns columns;
    private final ScriptWording wording;
    private final Remarks remarks;

    public CaseTable(TableRow header, List<TableRow> rows, ColumnNames names, ScriptWording wording, Remarks remarks) {
        this.header = header;
        this.rows = rows.stream().filter(row -> !row.isBlank()).toList();
        this.columns = new Columns(header, this.rows, names, remarks.origin());
        this.wording = wording;
        this.remarks = remarks;
    }

    /** Whether it tells cases apart, as against listing the steps of one. */
    public boolean listsCases() {
        boolean several = rows.stream().anyMatch(row -> steps(row).size() > 1);
        return columns.has(CaseField.TITLE)
                || (columns.has(CaseField.ID) && !columns.counts(CaseField.ID))
                || (several
                        && rows.size() > 1
                        && (columns.has(CaseField.ID) || rows.stream().allMatch(this::startsList)));
    }

    /** A case with no steps is among them. */
    public List<WrittenCase> cases() {
        tellUnused();
        List<List<TableRow>> groups = new ArrayList<>();
        for (TableRow row : rows) {
            if (isCaption(row)) {
                remarks.setAside(row.line(), String.join(" ", row.cells()));
            } else if (groups.isEmpty()
                    || opensCase(row, groups.get(groups.size() - 1).get(0))) {
                groups.add(new ArrayList<>(List.of(row)));
            } else {
                groups.get(groups.size() - 1).add(row);
            }
        }
        List<WrittenCase> cases = new ArrayList<>();
        for (List<TableRow> group : groups) {
            var written = new WrittenCase(group.get(0).line(), wording);
            written.id =
                    CellLines.text(columns.cell(group.get(0), CaseField.ID)).replaceFirst("^(\\d++)\\.0$", "$1");
            written.title = CellLines.text(columns.cell(group.get(0), CaseField.TITLE));
            group.forEach(row -> add(row, group.size() > 1, written));
            written.fillIn();
            written.unusedData().forEach(line -> remarks.setAside(line.number(), "the test data " + line.text()));
            cases.add(written);
        }
        return cases;
    }

    /** Adds every row to a case that is named elsewhere. */
    public void addTo(WrittenCase written) {
        tellUnused();
        written.used.add(header.line());
        rows.stream().filter(row -> !isCaption(row)).forEach(row -> add(row, true, written));
    }

    private void tellUnused() {
        if (!columns.unused().isEmpty()) {
            remarks.setAside(header.line(), "the columns " + columns.unused());
        }
    }

    /** A section's name or a footer, alone in its row. */
    private boolean isCaption(TableRow row) {
        boolean empty = Stream.of(CaseField.STEPS, CaseField.EXPECTED, CaseField.PRECONDITIONS, CaseField.DATA)
                .flatMap(field -> columns.all(field).stream())
                .allMatch(at -> row.cell(at).isEmpty());
        return empty
                && (columns.cell(row, CaseField.TITLE).isEmpty()
                        || (columns.has(CaseField.ID)
                                && columns.cell(row, CaseField.ID).isEmpty()));
    }

    /** A row goes on with the case above when it leaves that case's id and title out, or repeats them. */
    private boolean opensCase(TableRow row, TableRow head) {
        if (!columns.has(CaseField.ID) && !columns.has(CaseField.TITLE)) {
            return startsList(row);
        }
        boolean countsAgain = FIRST.matcher(columns.cell(row, CaseField.NUMBER)).matches();
        return countsAgain
                || (startsList(row)
                        && startsList(head)
                        && !columns.cell(row, CaseField.TITLE).isEmpty())
                || Stream.of(CaseField.ID, CaseField.TITLE)
                        .anyMatch(field -> !columns.cell(row, field).isEmpty()
                                && !columns.cell(row, field).equals(columns.cell(head, field)));
    }

    private boolean startsList(TableRow row) {
        List<Line> steps = steps(row);
        return !steps.isEmpty() && steps.get(0).ordinal() == 1;
    }

    private List<Line> steps(TableRow row) {
        return columns.all(CaseField.STEPS).stream()
                .map(row::cell)
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .map(cell -> CellLines.of(cell, row.line()))
                .orElse(List.of());
    }

    private List<Line> lines(TableRow row, CaseField field) {
        return columns.all(field).stream()
                .flatMap(at -> CellLines.of(row.cell(at), row.line()).stream())
                .toList();
    }

    private void add(TableRow row, boolean stepARow, WrittenCase written) {
        written.used.add(row.line());
        lines(row, CaseField.PRECONDITIONS).stream()
                .filter(line -> !written.preconditions.contains(line.text()))
                .forEach(written::precondition);
        columns.all(CaseField.TAGS).stream()
                .flatMap(at -> Stream.of(row.cell(at).split("[,;\\n]")))
                .map(String::strip)
                .filter(tag -> !tag.isEmpty() && !written.tags.contains(tag))
                .forEach(written.tags::add);
        int first = written.steps.size();
        addSteps(steps(row), row, written);
        List<Line> data = lines(row, CaseField.DATA).stream()
                .filter(line -> !WrittenCase.isNothing(line.text()))
                .toList();
        List<Line> taken = stepARow ? written.fillIn(first, data) : List.of();
        data.stream().filter(line -> !taken.contains(line)).forEach(written::data);
        for (int column : columns.all(CaseField.EXPECTED)) {
            List<Line> results = CellLines.of(row.cell(column), row.line());
            boolean ofWholeCase =
                    columns.all(CaseField.EXPECTED).size() > 1 && column != columns.first(CaseField.EXPECTED);
            results.stream()
                    .filter(line -> !(ofWholeCase && written.expected.contains(line.text())))
                    .forEach(written::result);
            written.settle(stepARow && !ofWholeCase);
        }
    }

    private void addSteps(List<Line> steps, TableRow row, WrittenCase written) {
        var gherkin = new GherkinSteps(written, wording);
        boolean keywords = GherkinSteps.areWrittenIn(steps);
        String number = columns.cell(row, CaseField.NUMBER).replaceAll("\\.0$|\\D", "");
        boolean listed = steps.stream().anyMatch(line -> line.mark() == Line.Mark.NUMBER);
        boolean filling = false;
        for (Line line : steps) {
            if (WrittenCase.isNothing(line.text()) || (keywords && gherkin.add(line))) {
                continue;
            }
            boolean under = listed && line.mark() != Line.Mark.NUMBER;
            filling = under ? filling : TestData.types(line.text());
            if (under && filling && TestData.typing(line.text()).isPresent()) {
                written.data(line);
            } else if (steps.size() == 1
                    && !columns.cell(row, CaseField.EXPECTED).isEmpty()) {
                written.judgedStep(numbered(line, number));
            } else {
                written.item(steps.size() == 1 ? numbered(line, number) : line);
            }
        }
    }

    /** With the number from its row, by which "Repeat step 2" finds it. */
    private static Line numbered(Line line, String number) {
        return line.ordinal() < 0 && number.matches("\\d{1,4}")
                ? new Line(line.number(), 0, Line.Mark.NUMBER, Integer.parseInt(number), 0, false, line.text())
                : line;
    }
}
