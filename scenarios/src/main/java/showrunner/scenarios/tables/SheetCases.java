package showrunner.scenarios.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import showrunner.scenarios.cases.CaseField;
import showrunner.scenarios.cases.CaseVocabulary.Name;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.text.TableRow;

/**
 * The cases of a sheet: its tables, each under its own header. A table of steps alone takes its id, title and
 * preconditions from labelled rows above it.
 */
public final class SheetCases {
    private final ColumnNames names;
    private final ScriptWording wording;
    private final Remarks remarks;

    public SheetCases(ColumnNames names, ScriptWording wording, Remarks remarks) {
        this.names = names;
        this.wording = wording;
        this.remarks = remarks;
    }

    /** None if no row is a header. */
    public List<WrittenCase> read(List<TableRow> sheet) {
        List<TableRow> rows = sheet.stream().filter(row -> !row.isBlank()).toList();
        List<Integer> headers = headers(rows);
        List<WrittenCase> cases = new ArrayList<>();
        int from = 0;
        for (int i = 0; i < headers.size(); i++) {
            int header = headers.get(i);
            int next = i + 1 < headers.size() ? headers.get(i + 1) : rows.size();
            int end = header + 1;
            while (end < next && !(next < rows.size() && opensForm(rows.get(end)))) {
                end++;
            }
            var table = new CaseTable(rows.get(header), rows.subList(header + 1, end), names, wording, remarks);
            if (table.listsCases()) {
                rows.subList(from, header).forEach(this::setAside);
                cases.addAll(table.cases());
            } else {
                cases.add(form(rows.subList(from, header), rows.get(header).line(), table));
            }
            from = end;
        }
        return cases;
    }

    /** After the first, a header must name two fields, or a step such as "Action" would be one. */
    private List<Integer> headers(List<TableRow> rows) {
        List<Integer> headers = IntStream.range(0, rows.size())
                .filter(at -> names.score(rows.get(at).cells()) > 1)
                .boxed()
                .toList();
        return headers.isEmpty()
                ? IntStream.range(0, rows.size())
                        .filter(at -> names.score(rows.get(at).cells()) > 0)
                        .limit(1)
                        .boxed()
                        .toList()
                : headers;
    }

    private boolean opensForm(TableRow row) {
        return field(filled(row).get(0))
                .filter(field -> field == CaseField.ID || field == CaseField.TITLE)
                .isPresent();
    }

    private WrittenCase form(List<TableRow> above, int line, CaseTable table) {
        var written = new WrittenCase(line, wording);
        for (TableRow row : above) {
            List<String> cells = filled(row);
            for (int at = 0; at < cells.size(); at += 2) {
                if (at + 1 == cells.size() || !take(cells.get(at), cells.get(at + 1), row.line(), written)) {
                    remarks.setAside(row.line(), String.join(" ", cells.subList(at, Math.min(at + 2, cells.size()))));
                }
            }
        }
        table.addTo(written);
        written.fillIn();
        written.unusedData().forEach(data -> remarks.setAside(data.number(), "the test data " + data.text()));
        return written;
    }

    private boolean take(String label, String value, int line, WrittenCase written) {
        switch (field(label).orElse(CaseField.RECORD)) {
            case ID -> written.id = CellLines.text(value);
            case TITLE -> written.title = CellLines.text(value);
            case PRECONDITIONS -> CellLines.of(value, line).forEach(written::precondition);
            case DATA -> CellLines.of(value, line).forEach(written::data);
            case EXPECTED -> CellLines.of(value, line).forEach(written::expect);
            default -> {
                return false;
            }
        }
        return true;
    }

    private Optional<CaseField> field(String label) {
        return names.name(label).map(Name::field);
    }

    private static List<String> filled(TableRow row) {
        List<String> cells =
                row.cells().stream().filter(cell -> !cell.isBlank()).toList();
        return cells.isEmpty() ? List.of("") : cells;
    }

    private void setAside(TableRow row) {
        remarks.setAside(row.line(), String.join(" ", filled(row)));
    }
}
