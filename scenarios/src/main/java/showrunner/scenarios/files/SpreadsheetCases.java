package showrunner.scenarios.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.files.ParsedFile.Form;
import showrunner.scenarios.files.ParsedFile.Reuse;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.tables.ColumnNames;
import showrunner.scenarios.tables.SheetCases;
import showrunner.scenarios.tables.SheetRows;
import showrunner.text.CsvLayout;
import showrunner.text.Excerpt;
import showrunner.text.TableRow;

/** Reads the cases of a CSV file or a workbook. */
final class SpreadsheetCases {
    private static final Pattern OF_BUGS =
            Pattern.compile("(?i)repro|actual|resolution|reporter|severity|\\b(?:bug|defect)");
    private static final Pattern OF_TESTS = Pattern.compile(
            "(?i)test ?(?:case|step|script|type|data|id)|\\btc\\b|steps[_ ](?:actions|\\()|pass\\W++fail");

    private final ColumnNames columns;
    private final ScriptWording wording;

    SpreadsheetCases(ColumnNames columns, ScriptWording wording) {
        this.columns = columns;
        this.wording = wording;
    }

    Optional<CsvLayout> layout(String text) {
        return CsvLayout.find(text, columns::score);
    }

    /** A tracker's export has steps too. */
    static boolean listsBugs(List<String> header) {
        String names = String.join("|", header);
        return OF_BUGS.matcher(names).find() && !OF_TESTS.matcher(names).find();
    }

    /** Whether more would be lost by reading it as cases than as a tracker's export. */
    static boolean listsIssues(List<String> header) {
        String names = String.join("|", header).toLowerCase(Locale.ROOT);
        boolean described = names.matches("(?s).*(?:description|body).*")
                && !names.matches("(?s).*(?:expect|result).*")
                && !OF_TESTS.matcher(names).find();
        return listsBugs(header) || described || (names.contains("repro") && names.contains("reporter"));
    }

    ParsedFile readCsv(Path file, String text, String id, Remarks remarks) {
        CsvLayout layout = layout(text)
                .or(() -> CsvLayout.find(text, List::size))
                .orElseThrow(() -> new NoCasesException(remarks.origin(), 1, "the file is empty"));
        if (columns.score(layout.columns()) == 0) {
            throw noSteps(new TableRow(layout.line(), layout.columns()), remarks.origin());
        }
        return read(file, List.of(SheetRows.ofCsv(text, layout, remarks.origin())), id, remarks);
    }

    ParsedFile read(Path file, List<SheetRows> sheets, String id, Remarks remarks) {
        var cases = new CaseList(wording);
        List<Remarks> ofSheets = new ArrayList<>();
        boolean anyTests = sheets.stream()
                .anyMatch(sheet -> !sheet.hidden()
                        && header(sheet).filter(row -> !listsBugs(row.cells())).isPresent());
        for (SheetRows sheet : sheets) {
            var ofSheet =
                    new Remarks(sheets.size() == 1 ? remarks.origin() : remarks.origin() + "[" + sheet.name() + "]");
            ofSheets.add(ofSheet);
            Optional<TableRow> header = header(sheet);
            if (sheet.hidden()
                    || header.isEmpty()
                    || (anyTests && listsBugs(header.get().cells()))) {
                if (!sheet.rows().isEmpty()) {
                    ofSheet.warn(
                            0,
                            "this sheet is not played: "
                                    + (sheet.hidden()
                                            ? "it is hidden"
                                            : header.isEmpty() ? "no column holds steps" : "it lists bugs"));
                }
                continue;
            }
            List<WrittenCase> found = new SheetCases(columns, wording, ofSheet).read(sheet.rows());
            if (found.size() == 1 && found.get(0).title.isEmpty() && sheets.size() > 1) {
                found.get(0).title = sheet.name();
            }
            cases.add(found, ofSheet);
        }
        if (sheets.stream().allMatch(sheet -> header(sheet).isEmpty())) {
            throw noSteps(
                    sheets.stream()
                            .flatMap(sheet -> sheet.rows().stream().limit(30))
                            .max(Comparator.comparingLong(row -> row.cells().stream()
                                    .filter(cell -> !cell.isBlank())
                                    .count()))
                            .orElse(new TableRow(1, List.of())),
                    remarks.origin());
        }
        if (cases.size() == 0) {
            throw new NoCasesException(remarks.origin(), 1, "no row has steps");
        }
        List<Scenario> scenarios = cases.scenarios(id, List.of(), remarks);
        ofSheets.forEach(remarks::addAll);
        return new ParsedFile(file, id, Form.TEST_CASES, scenarios, Map.of(), Reuse.NONE, remarks.list());
    }

    private Optional<TableRow> header(SheetRows sheet) {
        return sheet.rows().stream()
                .limit(100)
                .filter(row -> columns.score(row.cells()) > 0)
                .max(Comparator.comparingLong(row -> columns.score(row.cells())));
    }

    static NoCasesException noSteps(TableRow header, String origin) {
        String names = header.cells().stream()
                .filter(cell -> !cell.isBlank())
                .limit(20)
                .map(cell -> '"' + Excerpt.of(cell.strip(), 40) + '"')
                .collect(Collectors.joining(", "));
        return new NoCasesException(
                origin,
                header.line(),
                "none of the columns " + names + " is known to hold steps; choose one with --column steps=NAME");
    }
}
