package showrunner.trackers.files;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Pattern;
import showrunner.trackers.Skipped;
import showrunner.trackers.records.Field;
import showrunner.trackers.records.FieldNames;
import showrunner.trackers.records.Records;

/** The rows of a CSV or TSV file as records. */
final class TableExport {
    /** Added after the last row. If it ends up inside a cell, that cell's quote was never closed. */
    private static final String END = "\uffff";

    private static final Pattern TOTALS = Pattern.compile("(?i)(?:grand )?(?:totals?|sum|count)[\\s\\d:.,]*+");

    private final TableLayout layout;
    private final FieldNames words;
    private final Records records;

    TableExport(TableLayout layout, FieldNames words, Records records) {
        this.layout = layout;
        this.words = words;
        this.records = records;
    }

    void read(TextFile file, Runnable recordEnded) throws IOException {
        if (!layout.has(Field.BODY, words) && !layout.has(Field.STEPS, words)) {
            records.note("there is no description column, so only the titles are read.");
        }
        long line = layout.line();
        try {
            for (CsvRecord row : layout.rows(withEnd(file))) {
                line = row.getStartingLineNumber();
                if (line > layout.line()) {
                    row(row.getFields(), line);
                }
                recordEnded.run();
            }
        } catch (CsvParseException e) {
            throw new TextFile.Unreadable(
                    "has a row after line " + line + " that is too large, or too broken, to be read as CSV.");
        }
    }

    private void row(List<String> cells, long line) {
        long filled = cells.stream()
                .filter(cell -> !cell.replace('\u001a', ' ').isBlank())
                .count();
        int width = layout.columns().size();
        if (filled == 0 || cells.equals(List.of(END)) || repeatsHeader(cells)) {
            return;
        }
        if (cells.get(cells.size() - 1).endsWith(END)) {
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
        } else if (filled == 1 && !cells.get(0).isBlank() && layout.has(Field.NUMBER, words)) {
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

    private static Reader withEnd(Reader text) {
        Reader end = new StringReader("\n" + END);
        return new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                return read < 0 ? end.read(buffer, offset, length) : read;
            }
        };
    }
}
