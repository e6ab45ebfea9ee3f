package showrunner.trackers.markup;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A Markdown table whose first row is its header. */
final class Table {
    private Table() {}

    static String of(List<List<String>> rows) {
        StringJoiner lines = new StringJoiner("\n");
        for (List<String> row : rows) {
            boolean header = lines.length() == 0;
            lines.add(row.stream()
                    .map(cell -> cell.strip().replace("|", "\\|"))
                    .collect(Collectors.joining(" | ", "| ", " |")));
            if (header) {
                lines.add("|" + " --- |".repeat(row.size()));
            }
        }
        return lines.toString();
    }
}
