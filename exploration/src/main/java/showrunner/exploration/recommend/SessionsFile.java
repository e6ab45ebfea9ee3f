package showrunner.exploration.recommend;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.language.Words;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.TextFile;
import showrunner.trackers.records.Dates;

/** Reads a table of session, action and time, however a spreadsheet saved it. */
public final class SessionsFile {
    private static final String SEPARATORS = ",;\t|";
    private static final int ROWS_SEARCHED = 30;
    private static final Pattern SESSION = Pattern.compile("(?:user )?(?:session|visit)s?(?: ?(?:id|no|number|key))?");
    private static final Pattern ACTION = Pattern.compile("(?:action|event|step)s?(?: ?(?:id|name|text))?");
    private static final Pattern TIME =
            Pattern.compile("(?:event )?(?:time|date|when|ts|order)(?: ?(?:stamp|time))?(?: \\w+)?");

    private record Row(String action, Optional<BigDecimal> time) {}

    private final Path file;
    private final Consumer<String> notes;

    /** @param notes is told of each row that is skipped */
    public SessionsFile(Path file, Consumer<String> notes) {
        this.file = file;
        this.notes = notes;
    }

    /** Each session's actions: in the order of their times, or of the file where a time is missing. */
    public List<List<String>> read() {
        String text = TextFile.read(file);
        for (char separator : SEPARATORS.toCharArray()) {
            List<CsvRecord> rows = rows(text, separator);
            for (int i = 0; i < Math.min(ROWS_SEARCHED, rows.size()); i++) {
                if (column(rows.get(i), SESSION) >= 0 && column(rows.get(i), ACTION) >= 0) {
                    return sessions(rows.get(i), rows.subList(i + 1, rows.size()));
                }
            }
        }
        throw new BadScenarioException(file.toString(), "no row names the columns session, action and time");
    }

    private List<List<String>> sessions(CsvRecord header, List<CsvRecord> rows) {
        int sessionAt = column(header, SESSION);
        int actionAt = column(header, ACTION);
        int timeAt = column(header, TIME);
        Map<String, List<Row>> sessions = new LinkedHashMap<>();
        for (CsvRecord row : rows) {
            String session = cell(row, sessionAt);
            String action = cell(row, actionAt);
            boolean blank = String.join("", row.getFields()).isBlank();
            if (blank || (column(row, SESSION) == sessionAt && column(row, ACTION) == actionAt)) {
                continue;
            }
            boolean overlong =
                    row.getFields().stream().skip(header.getFieldCount()).anyMatch(cell -> !cell.isBlank());
            if (session.isEmpty() || action.isEmpty() || overlong) {
                String cause = overlong ? "more cells than the header" : "no session or no action";
                notes.accept(file + ":" + row.getStartingLineNumber() + ": skipped a row with " + cause + ".");
            } else {
                sessions.computeIfAbsent(session, name -> new ArrayList<>())
                        .add(new Row(action, time(cell(row, timeAt))));
            }
        }
        return sessions.values().stream().map(SessionsFile::ordered).toList();
    }

    private static List<String> ordered(List<Row> session) {
        if (session.stream().allMatch(row -> row.time().isPresent())) {
            session.sort(Comparator.comparing(row -> row.time().orElseThrow()));
        }
        return session.stream().map(Row::action).toList();
    }

    private static Optional<BigDecimal> time(String text) {
        if (text.matches("\\d{1,18}([.,]\\d{1,18})?")) {
            return Optional.of(new BigDecimal(text.replace(',', '.')));
        }
        String dated = text.matches("\\d{1,2}:\\d\\d.*") ? "2000-01-01 " + text : text;
        return Dates.parse(dated).map(time -> BigDecimal.valueOf(time.toEpochMilli(), 3));
    }

    private static List<CsvRecord> rows(String text, char separator) {
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .allowExtraCharsAfterClosingQuote(true)
                    .ofCsvRecord(text)
                    .stream()
                    .toList();
        } catch (CsvParseException wrongSeparator) {
            return List.of();
        }
    }

    private static int column(CsvRecord header, Pattern name) {
        return IntStream.range(0, header.getFieldCount())
                .filter(i -> name.matcher(Words.ofId(header.getField(i))).matches())
                .findFirst()
                .orElse(-1);
    }

    private static String cell(CsvRecord row, int column) {
        return column < 0 || column >= row.getFieldCount()
                ? ""
                : row.getField(column).replaceAll("\\h+", " ").strip();
    }
}
