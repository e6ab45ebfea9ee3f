package showrunner.scenarios.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.DocumentStructurer;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.TextFile;
import showrunner.scenarios.cases.CaseVocabulary;
import showrunner.scenarios.cases.NoCasesException;
import showrunner.scenarios.cases.Remarks;
import showrunner.scenarios.cases.WrittenCase;
import showrunner.scenarios.files.ParsedFile.Form;
import showrunner.scenarios.files.ParsedFile.Reuse;
import showrunner.scenarios.reports.Reports;
import showrunner.scenarios.reports.ScriptWording;
import showrunner.scenarios.tables.ColumnNames;
import showrunner.scenarios.tables.SheetRows;
import showrunner.text.CsvLayout;

/** Hands a file to the reader of its format. Thread-safe; making one loads its word lists. */
public final class FileFormats {
    private static final Set<String> DOCUMENTS = Set.of("md", "markdown", "txt");
    private static final Set<String> TABLES = Set.of("csv", "tsv", "xlsx");
    private static final Pattern OTHER_FORMATS =
            Pattern.compile("xls|ods|numbers|docx?|odt|rtf|pdf|html?|ya?ml|java|kts?|py|[jt]s|rb|swift|dart|sh|robot");
    private static final Pattern JSON_START = Pattern.compile("\\s*+(?:\\[\\s*+[\\[{\"]|\\{\\s*+\")");
    private static final Pattern XML_START = Pattern.compile("(?i)\\s*+<(?:\\?xml|journey|!doctype|html)");
    private static final int MOST_MEGABYTES = 4;
    private static final int MOST_MEGABYTES_OF_TABLE = 64;

    private final ScriptWording wording;
    private final DocumentCases documents;
    private final SpreadsheetCases spreadsheets;
    private final DocumentStructurer structurer;

    public FileFormats(Map<String, String> chosenColumns, DocumentStructurer structurer) {
        var reports = new Reports();
        var vocabulary = new CaseVocabulary();
        var columns = new ColumnNames(vocabulary, chosenColumns);
        this.wording = reports.wording();
        this.documents = new DocumentCases(reports, vocabulary, columns);
        this.spreadsheets = new SpreadsheetCases(columns, wording);
        this.structurer = structurer;
    }

    /** Whether a file of this name is read when its folder is. */
    public static boolean isRead(Path file) {
        return DOCUMENTS.contains(ending(file))
                || mayBeData(file)
                || Set.of("json", "feature").contains(ending(file));
    }

    /** Whether a file of this name may as well hold something other than cases. */
    public static boolean mayBeData(Path file) {
        return TABLES.contains(ending(file)) || ending(file).equals("xml");
    }

    /** The file's name without its ending. */
    public static String baseName(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(?:\\.journey\\.xml|\\.[^.]*+)$", "");
    }

    private static String ending(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /**
     * @param named whether the user named this file, as against its folder
     * @throws NoCasesException if neither the rules nor the structurer find a case
     */
    public ParsedFile read(Path file, String id, boolean named) {
        String origin = file.toString();
        byte[] bytes = TextFile.bytes(file, TABLES.contains(ending(file)) ? MOST_MEGABYTES_OF_TABLE : MOST_MEGABYTES);
        if (origin.contains(".") && OTHER_FORMATS.matcher(ending(file)).matches()) {
            throw new BadScenarioException(
                    origin,
                    "a ." + ending(file) + " file is no scenario file; save the cases as Markdown, CSV or .xlsx");
        }
        List<SheetRows> sheets = ending(file).equals("xlsx") ? SheetRows.ofWorkbook(bytes, origin) : List.of();
        TextFile saved = sheets.isEmpty() ? TextFile.of(file, bytes) : null;
        try {
            return saved == null
                    ? spreadsheets.read(file, sheets, id, new Remarks(origin))
                    : byRules(file, saved.text(), id, remarks(origin, saved));
        } catch (NoCasesException e) {
            if (!named && mayBeData(file)) {
                throw e;
            }
            String json = structurer
                    .structure(origin, saved == null ? text(sheets) : saved.text())
                    .orElseThrow(() -> e);
            var remarks = new Remarks(origin);
            remarks.warn(0, "the rules found no case, so a model structured this file; scenario check shows how");
            List<Scenario> scenarios = JsonScenarios.read(json, id, origin).stream()
                    .map(scenario -> scenario.withSteps(
                            scenario.steps().stream().map(step -> step.at(0)).toList()))
                    .toList();
            return new ParsedFile(file, id, Form.TEST_CASES, scenarios, Map.of(), Reuse.NONE, remarks.list());
        }
    }

    /** Empty unless the file is plainly one of test cases. */
    public Optional<ParsedFile> testCases(Path file) {
        String ending = ending(file);
        boolean certain = ending.equals("feature")
                || ending.equals("xlsx")
                || file.toString().endsWith(".journey.xml");
        try {
            if (!certain && !DOCUMENTS.contains(ending) && !(TABLES.contains(ending) && isTableOfCases(file))) {
                return Optional.empty();
            }
            return Optional.of(read(file, baseName(file), false))
                    .filter(read -> !DOCUMENTS.contains(ending) || (read.form() != Form.OTHER && expects(read)));
        } catch (NoCasesException e) {
            if (certain) {
                throw e.refusal();
            }
            return Optional.empty();
        } catch (BadScenarioException e) {
            if (DOCUMENTS.contains(ending)) {
                // A manual has limits and a front matter of its own.
                return Optional.empty();
            }
            throw e;
        }
    }

    /** A page of a manual may have an id and steps too, but it expects nothing. */
    private static boolean expects(ParsedFile file) {
        return file.scenarios().stream()
                .anyMatch(scenario -> !scenario.expected().isEmpty()
                        || scenario.steps().stream()
                                .anyMatch(step -> !step.expectations().isEmpty()));
    }

    private boolean isTableOfCases(Path file) {
        return spreadsheets
                .layout(TextFile.head(file))
                .filter(layout -> !SpreadsheetCases.listsIssues(layout.columns()))
                .isPresent();
    }

    /** The text of a scenario file that is Markdown. */
    public ParsedFile readMarkdown(String text, String id, String origin) {
        return documents.read(Path.of(""), text, id, new Remarks(origin));
    }

    private static Remarks remarks(String origin, TextFile saved) {
        var remarks = new Remarks(origin);
        if (saved.encoding().isGuess()) {
            remarks.warn(0, "read as " + saved.encoding().charset() + "; if its letters look wrong, save it as UTF-8");
        }
        return remarks;
    }

    private ParsedFile byRules(Path file, String written, String id, Remarks remarks) {
        String text = unfenced(written);
        String ending = ending(file);
        if (TABLES.contains(ending) || (!ending.startsWith("m") && isTable(text))) {
            return spreadsheets.readCsv(file, text, id, remarks);
        }
        if (ending.equals("json") || JSON_START.matcher(text).lookingAt()) {
            List<Scenario> scenarios = JsonScenarios.read(text, id, remarks.origin());
            return new ParsedFile(file, id, Form.OTHER, scenarios, Map.of(), Reuse.NONE, remarks.list());
        }
        List<WrittenCase> cases;
        if (ending.equals("feature") || (GherkinText.isFeature(text) && !text.contains("\n##"))) {
            cases = new GherkinCases(text, wording, remarks).read();
        } else if (ending.equals("xml") || XML_START.matcher(text).lookingAt()) {
            cases = JourneyCases.read(text, wording, remarks);
        } else {
            return documents.read(file, text, id, remarks);
        }
        List<Scenario> scenarios = new CaseList(wording).add(cases, remarks).scenarios(id, List.of(), remarks);
        return new ParsedFile(file, id, Form.TEST_CASES, scenarios, Map.of(), Reuse.NONE, remarks.list());
    }

    /** Spreadsheets save tab-separated tables as .txt. */
    private boolean isTable(String text) {
        return spreadsheets
                .layout(text)
                .filter(layout -> layout.separator() != '|' && layout.line() < 5)
                .map(CsvLayout::columns)
                .filter(header -> header.size() > 1 && header.stream().noneMatch(cell -> cell.contains(":")))
                .filter(header ->
                        String.join("", header).toLowerCase(Locale.ROOT).matches(".*(?:expect|title).*"))
                .isPresent();
    }

    private static String text(List<SheetRows> sheets) {
        return sheets.stream()
                .filter(sheet -> !sheet.hidden())
                .flatMap(sheet -> sheet.rows().stream())
                .map(row -> String.join(" | ", row.cells()))
                .collect(Collectors.joining("\n"));
    }

    /** JSON copied from a chat keeps its Markdown fence. The lines stay where they are. */
    private static String unfenced(String text) {
        String whole = text.strip();
        boolean fenced = whole.startsWith("```json") && whole.endsWith("\n```");
        return fenced ? text.substring(0, text.lastIndexOf("```")).replaceFirst("```json", "") : text;
    }
}
