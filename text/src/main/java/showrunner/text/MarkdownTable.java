package showrunner.text;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes and reads the rows of a Markdown table, in whose cells a bar is escaped. */
public final class MarkdownTable {
    private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");

    private MarkdownTable() {}

    /** The first row is the header. */
    public static String of(List<List<String>> rows) {
        StringJoiner lines = new StringJoiner("\n");
        for (List<String> row : rows) {
            boolean header = lines.length() == 0;
            lines.add(row(row));
            if (header) {
                lines.add("|" + " --- |".repeat(row.size()));
            }
        }
        return lines.toString();
    }

    public static String row(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.strip().replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }

    /** The bars at the row's ends may be left out. */
    public static List<String> cells(String row) {
        return CELL_BORDER
                .splitAsStream(row.startsWith("|") ? row.substring(1) : row)
                .map(cell -> cell.strip().replace("\\|", "|"))
                .toList();
    }
}
