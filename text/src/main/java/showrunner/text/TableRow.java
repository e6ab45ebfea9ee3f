package showrunner.text;

import java.util.List;

/**
 * A row of a table.
 *
 * @param line where it starts, from 1
 * @param unclosed whether its last cell opens a quote that is never closed, and so holds the rest of the file
 */
public record TableRow(int line, List<String> cells, boolean unclosed) {
    public TableRow(int line, List<String> cells) {
        this(line, cells, false);
    }

    /** Empty where the row has no such cell. */
    public String cell(int column) {
        return column < 0 || column >= cells.size()
                ? ""
                : cells.get(column).replace('\u00A0', ' ').strip();
    }

    public boolean isBlank() {
        return cells.stream().allMatch(cell -> cell.replace('\u001A', ' ').isBlank());
    }
}
