package showrunner.scenarios.reports;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.text.MarkdownTable;

/** Rewrites a test case's table, whose columns are steps and results, as the list that says the same. */
final class Tables {
    private static final Pattern STEP =
            Pattern.compile("(?i)\\W*+(?:test )?(?:steps?|actions?|instructions?)(?: description)?\\W*+");
    private static final Pattern EXPECTED = Pattern.compile("(?i)\\W*+expect.*+");
    private static final Pattern ACTUAL = Pattern.compile("(?i)\\W*+(?:actual|observed).*+");

    private int step = -1;
    private int expected = -1;
    private int actual = -1;

    /** The lines that stand for this one: itself unless it is a table's row, and none for a row of another table. */
    List<String> rewritten(String line) {
        String row = line.strip();
        if (!row.startsWith("|")) {
            step = -1;
            return List.of(line);
        }
        List<String> cells = MarkdownTable.cells(row);
        if (step < 0) {
            step = column(cells, STEP);
            expected = column(cells, EXPECTED);
            actual = column(cells, ACTUAL);
            return step < 0 ? List.of() : List.of("Steps:");
        }
        return Stream.of(
                        cell("- ", cells, step), cell("  Expect: ", cells, expected), cell("  Actual: ", cells, actual))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The last that fits: of "Step" and "Action", the first only numbers the rows. */
    private static int column(List<String> cells, Pattern name) {
        return IntStream.range(0, cells.size())
                .filter(at -> name.matcher(cells.get(at)).matches())
                .max()
                .orElse(-1);
    }

    private static Optional<String> cell(String label, List<String> cells, int column) {
        return column < 0 || column >= cells.size() || cells.get(column).isEmpty()
                ? Optional.empty()
                : Optional.of(label + cells.get(column));
    }
}
