package showrunner.exploration.recommend;

import java.io.IOException;
import java.io.StringReader;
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
import showrunner.text.CsvLayout;
import showrunner.text.TableRow;
import showrunner.trackers.records.Dates;

/** Reads a table of session, action and time, however a spreadsheet saved it. */
public final class SessionsFile {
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
        CsvLayout layout = CsvLayout.find(text, row -> column(row, SESSION) >= 0 && column(row, ACTION) >= 0 ? 1 : 0)
                .orElseThrow(() ->
                        new BadScenarioException(file.toString(), "no row names the columns session, action and time"));
        List<TableRow> rows = new ArrayList<>();
        try {
            layout.read(new StringReader(text), rows::add);
        } catch (IOException e) {
            throw new BadScenarioException(file.toString(), String.valueOf(e.getMessage()));
        }
        rows.removeIf(row -> row.line() <= layout.line());
        return sessions(layout.columns(), rows);
    }

    private List<List<String>> sessions(List<String> header, List<TableRow> rows) {
        int sessionAt = column(header, SESSION);
        int actionAt = column(header, ACTION);
        int timeAt = column(header, TIME);
        Map<String, List<Row>> sessions = new LinkedHashMap<>();
        for (TableRow row : rows) {
            String session = cell(row, sessionAt);
            String action = cell(row, actionAt);
            if (row.isBlank()
                    || (column(row.cells(), SESSION) == sessionAt && column(row.cells(), ACTION) == actionAt)) {
                continue;
            }
            boolean overlong = row.cells().stream().skip(header.size()).anyMatch(cell -> !cell.isBlank());
            if (session.isEmpty() || action.isEmpty() || overlong || row.unclosed()) {
                String cause = row.unclosed()
                        ? "a quote that is never closed"
                        : overlong ? "more cells than the header" : "no session or no action";
                notes.accept(file + ":" + row.line() + ": skipped a row with " + cause + ".");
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

    private static int column(List<String> header, Pattern name) {
        return IntStream.range(0, header.size())
                .filter(i -> name.matcher(Words.ofId(header.get(i))).matches())
                .findFirst()
                .orElse(-1);
    }

    private static String cell(TableRow row, int column) {
        return row.cell(column).replaceAll("\\h+", " ");
    }
}
