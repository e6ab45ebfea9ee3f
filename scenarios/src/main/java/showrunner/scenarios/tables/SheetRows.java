package showrunner.scenarios.tables;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import showrunner.scenarios.BadScenarioException;
import showrunner.text.CsvLayout;
import showrunner.text.TableRow;

/**
 * The rows of a CSV file, or of one sheet of a workbook.
 *
 * @param name empty for a CSV file
 */
public record SheetRows(String name, boolean hidden, List<TableRow> rows) {
    private static final int MOST_ROWS = 500_000;
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)yy|d[-/. ]m|m[-/. ]d");

    public static SheetRows ofCsv(String text, CsvLayout layout, String origin) {
        List<TableRow> rows = new ArrayList<>();
        try {
            layout.read(new StringReader(text), row -> {
                if (row.unclosed()) {
                    throw new BadScenarioException(origin, row.line(), "a quote in this row is never closed");
                }
                if (row.line() > layout.line()
                        && row.cells().stream().skip(layout.columns().size()).anyMatch(cell -> !cell.isBlank())) {
                    throw new BadScenarioException(
                            origin,
                            row.line(),
                            "this row has more cells than the header; put a text with a separator in it in quotes");
                }
                add(row, rows, origin);
            });
        } catch (IOException e) {
            throw new BadScenarioException(origin, String.valueOf(e.getMessage()));
        }
        return new SheetRows("", false, rows);
    }

    public static List<SheetRows> ofWorkbook(byte[] bytes, String origin) {
        try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
            List<SheetRows> sheets = new ArrayList<>();
            for (Sheet sheet : workbook.getSheets().toList()) {
                List<TableRow> rows = new ArrayList<>();
                try (Stream<Row> read = sheet.openStream()) {
                    read.forEach(row -> add(
                            new TableRow(
                                    row.getRowNum(),
                                    row.stream().map(SheetRows::text).toList()),
                            rows,
                            origin));
                }
                sheets.add(new SheetRows(sheet.getName(), sheet.getVisibility() != SheetVisibility.VISIBLE, rows));
            }
            return sheets;
        } catch (IOException | UncheckedIOException | ExcelReaderException e) {
            throw new BadScenarioException(
                    origin, "not a workbook that can be read; save it again as .xlsx with no password, or as CSV");
        }
    }

    private static void add(TableRow row, List<TableRow> rows, String origin) {
        if (rows.size() == MOST_ROWS) {
            throw new BadScenarioException(origin, row.line(), "more than the limit of " + MOST_ROWS + " rows");
        }
        if (!row.isBlank()) {
            rows.add(row);
        }
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getType() != CellType.NUMBER) {
            return Normalizer.normalize(cell.getText(), Normalizer.Form.NFC).replace("_x000D_", "");
        }
        String format = String.valueOf(cell.getDataFormatString());
        if (DATE_FORMAT.matcher(format).find()) {
            LocalDateTime time = cell.asDate();
            return time.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? time.toLocalDate().toString()
                    : time.toString();
        }
        String digits = cell.asNumber().stripTrailingZeros().toPlainString();
        return format.matches("0++") ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits : digits;
    }
}
