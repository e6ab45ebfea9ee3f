package showrunner.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A table's separator and header row: whichever pair names the most known columns, among the first rows. */
public record CsvLayout(char separator, int line, List<String> columns) {
    private static final String SEPARATORS = ",;\t|";
    private static final int ROWS_SEARCHED = 30;

    /** Added after the last row. If it ends up inside a cell, that cell's quote was never closed. */
    private static final String END = "\uffff";

    /** @param score how many known columns a row names; 0 for a row that cannot be the header */
    public static Optional<CsvLayout> find(String head, ToLongFunction<List<String>> score) {
        return SEPARATORS
                .chars()
                .boxed()
                .flatMap(separator -> candidates((char) separator.intValue(), head))
                .filter(layout -> score.applyAsLong(layout.columns) > 0)
                .max(Comparator.comparingLong((CsvLayout layout) -> score.applyAsLong(layout.columns))
                        .thenComparing(layout -> -layout.line));
    }

    /**
     * Hands over every row, the header and those above it too.
     *
     * @throws IOException at a row that is too large or too broken to be read
     */
    public void read(Reader text, Consumer<TableRow> rows) throws IOException {
        // A table that was typed with a space after each separator has one before its quotes too.
        boolean padded = columns.size() > 1 && columns.stream().skip(1).allMatch(column -> column.startsWith(" "));
        int reached = line;
        try {
            for (CsvRecord row : reader(separator, padded, withEnd(text))) {
                reached = (int) row.getStartingLineNumber();
                List<String> cells = row.getFields();
                if (!cells.equals(List.of(END))) {
                    rows.accept(new TableRow(
                            reached, cells, cells.get(cells.size() - 1).endsWith(END)));
                }
            }
        } catch (CsvParseException e) {
            throw new IOException("a row after line " + reached + " is too large, or too broken, to be read as CSV", e);
        }
    }

    private static CsvReader<CsvRecord> reader(char separator, boolean padded, Reader text) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(!padded)
                .trimWhitespacesAroundQuotes(padded)
                .ofCsvRecord(text);
    }

    private static Stream<CsvLayout> candidates(char separator, String head) {
        List<CsvLayout> rows = new ArrayList<>();
        try {
            reader(separator, false, new StringReader(head)).stream()
                    .limit(ROWS_SEARCHED)
                    .forEach(row ->
                            rows.add(new CsvLayout(separator, (int) row.getStartingLineNumber(), row.getFields())));
            return rows.stream();
        } catch (CsvParseException e) {
            // Under the wrong separator, the rows after the header may make no sense.
            return rows.stream();
        }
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
