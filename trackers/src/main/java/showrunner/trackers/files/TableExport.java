package showrunner.trackers.files;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.text.CsvLayout;
import showrunner.text.TableRow;
import showrunner.trackers.Skipped;
import showrunner.trackers.records.Field;
import showrunner.trackers.records.FieldNames;
import showrunner.trackers.records.Records;

/** The rows of a CSV or TSV file as records. */
final class TableExport {
    private static final Pattern TOTALS = Pattern.compile("(?i)(?:grand )?(?:totals?|sum|count)[\\s\\d:.,]*+");

    private final CsvLayout layout;
    private final FieldNames words;
    private final Records records;

    TableExport(CsvLayout layout, FieldNames words, Records records) {
        this.layout = layout;
        this.words = words;
        this.records = records;
    }

    static Optional<CsvLayout> layout(String head, FieldNames words) {
        return CsvLayout.find(
                head,
                row -> has(row, Field.TITLE, words) || has(row, Field.BODY, words) || has(row, Field.STEPS, words)
                        ? Stream.of(Field.values())
                                .filter(field -> has(row, field, words))
                                .count()
                        : 0);
    }

    static boolean has(List<String> columns, Field field, FieldNames words) {
        return columns.stream().anyMatch(column -> words.names(field, column));
    }

    void read(ExportText file, Runnable recordEnded) throws IOException {
        if (!has(layout.columns(), Field.BODY, words) && !has(layout.columns(), Field.STEPS, words)) {
            records.note("there is no description column, so only the titles are read.");
        }
        layout.read(file, row -> {
            if (row.line() > layout.line() && !row.isBlank() && !repeatsHeader(row.cells())) {
                row(row);
            }
            recordEnded.run();
        });
    }

    private void row(TableRow row) {
        List<String> cells = row.cells();
        int line = row.line();
        long filled = cells.stream().filter(cell -> !cell.isBlank()).count();
        int width = layout.columns().size();
        if (row.unclosed()) {
            records.skip(
                    line,
                    Skipped.Reason.MALFORMED,
                    "a quote is never closed, so nothing from here to the end can be read");
        } else if (cells.stream().skip(width).anyMatch(cell -> !cell.isBlank())) {
            records.skip(
                    line,
                    Skipped.Reason.MALFORMED,
                    "the row has " + cells.size() + " cells and the header " + width
                            + "; a text with a separator in it needs quotes");
        } else if (filled == 1 && !cells.get(0).isBlank() && has(layout.columns(), Field.NUMBER, words)) {
            records.skip(line, Skipped.Reason.EMPTY, "one cell alone, such as a footer");
        } else if (TOTALS.matcher(String.join(" ", cells).strip()).matches()) {
            records.skip(line, Skipped.Reason.EMPTY, "a row of totals");
        } else {
            records.accept(record(cells), line);
        }
    }

    private boolean repeatsHeader(List<String> cells) {
        return String.join("", cells).replace("\ufeff", "").equalsIgnoreCase(String.join("", layout.columns()));
    }

    /** Jira gives each label a column of its own, all with one name. */
    private ObjectNode record(List<String> cells) {
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < Math.min(cells.size(), layout.columns().size()); i++) {
            String column = layout.columns().get(i);
            String before = record.path(column).asText();
            if (before.isBlank()) {
                record.put(column, cells.get(i));
            } else if (words.names(Field.LABELS, column)) {
                record.put(column, before + "," + cells.get(i));
            }
        }
        return record;
    }
}
