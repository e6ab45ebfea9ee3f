package showrunner.trackers.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.trackers.records.Field;
import showrunner.trackers.records.FieldNames;

/** A table's separator and header row: whichever pair names the most fields, among the first rows. */
record TableLayout(char separator, long line, List<String> columns) {
    private static final String SEPARATORS = ",;\t|";
    private static final int ROWS_SEARCHED = 30;

    static Optional<TableLayout> find(String head, FieldNames words) {
        return SEPARATORS
                .chars()
                .boxed()
                .flatMap(separator -> candidates((char) separator.intValue(), head))
                .filter(layout -> layout.has(Field.TITLE, words)
                        || layout.has(Field.BODY, words)
                        || layout.has(Field.STEPS, words))
                .max(Comparator.comparingLong((TableLayout layout) -> layout.knownFields(words))
                        .thenComparing(layout -> -layout.line));
    }

    /** A table that was typed with a space after each separator has one before its quotes too. */
    CsvReader<CsvRecord> rows(Reader text) {
        boolean padded = columns.size() > 1 && columns.stream().skip(1).allMatch(column -> column.startsWith(" "));
        return reader(separator, padded, text);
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

    boolean has(Field field, FieldNames words) {
        return columns.stream().anyMatch(column -> words.names(field, column));
    }

    private long knownFields(FieldNames words) {
        return Stream.of(Field.values()).filter(field -> has(field, words)).count();
    }

    private static Stream<TableLayout> candidates(char separator, String head) {
        List<TableLayout> rows = new ArrayList<>();
        try {
            reader(separator, false, new StringReader(head)).stream()
                    .limit(ROWS_SEARCHED)
                    .forEach(row -> rows.add(new TableLayout(separator, row.getStartingLineNumber(), row.getFields())));
            return rows.stream();
        } catch (CsvParseException e) {
            // Under the wrong separator, the rows after the header may make no sense.
            return rows.stream();
        }
    }
}
