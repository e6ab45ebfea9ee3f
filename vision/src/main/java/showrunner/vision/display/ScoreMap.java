package showrunner.vision.display;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import showrunner.vision.Box;

/** The network's logits for one kind of issue, one for each cell of the picture. */
final class ScoreMap {
    static final int CELL = 4;
    private static final float MARKED = -0.6f;
    private static final int FEWEST_CELLS = 4;

    private final int columns;
    private final int rows;
    private final float[] logits;

    ScoreMap(int columns, float[] logits) {
        this.columns = columns;
        this.rows = logits.length / columns;
        this.logits = logits;
    }

    /** The connected patches of marked cells. */
    List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        boolean[] seen = new boolean[logits.length];
        for (int cell = 0; cell < logits.length; cell++) {
            if (!seen[cell] && logits[cell] > MARKED) {
                List<Integer> patch = patchFrom(cell, seen);
                if (patch.size() >= FEWEST_CELLS) {
                    double strength = patch.stream()
                            .mapToDouble(i -> logits[i])
                            .sorted()
                            .skip(patch.size() / 2)
                            .average()
                            .orElseThrow();
                    marks.add(new Mark(boxOf(patch), strength, patch.size()));
                }
            }
        }
        return marks;
    }

    /** The strength that a mark of so many cells would have at best within the box, which is in pixels. */
    double strengthIn(Box box, int cells) {
        Box near = box.scaled(1.0 / CELL);
        Box inside = Box.at(near.left(), near.top(), near.width() + 1, near.height() + 1)
                .intersection(new Box(0, 0, columns, rows));
        return IntStream.range(inside.top(), inside.bottom())
                .flatMap(row -> IntStream.range(row * columns + inside.left(), row * columns + inside.right()))
                .mapToObj(cell -> logits[cell])
                .sorted(Comparator.reverseOrder())
                .limit(Math.max(FEWEST_CELLS, cells) / 2)
                .mapToDouble(Float::doubleValue)
                .average()
                .orElse(MARKED);
    }

    private List<Integer> patchFrom(int start, boolean[] seen) {
        List<Integer> patch = new ArrayList<>(List.of(start));
        seen[start] = true;
        for (int i = 0; i < patch.size(); i++) {
            int cell = patch.get(i);
            int column = cell % columns;
            for (int next : new int[] {
                cell - columns, cell + columns, column > 0 ? cell - 1 : -1, column < columns - 1 ? cell + 1 : -1
            }) {
                if (next >= 0 && next < logits.length && !seen[next] && logits[next] > MARKED) {
                    seen[next] = true;
                    patch.add(next);
                }
            }
        }
        return patch;
    }

    /** A cell's score is the share of it that the issue covers, so the sides can be placed within their cells. */
    private Box boxOf(List<Integer> patch) {
        Box cells = patch.stream()
                .map(i -> Box.at(i % columns, Math.floorDiv(i, columns), 1, 1))
                .reduce(Box::union)
                .orElseThrow();
        double left = cells.left() + 1 - inColumn(cells.left(), cells) - inColumn(cells.left() - 1, cells);
        double right = cells.right() - 1 + inColumn(cells.right() - 1, cells) + inColumn(cells.right(), cells);
        double top = cells.top() + 1 - inRow(cells.top(), cells) - inRow(cells.top() - 1, cells);
        double bottom = cells.bottom() - 1 + inRow(cells.bottom() - 1, cells) + inRow(cells.bottom(), cells);
        return Box.at(left * CELL, top * CELL, Math.max(1, right - left) * CELL, Math.max(1, bottom - top) * CELL);
    }

    private double inColumn(int column, Box cells) {
        return highest(new Box(column, cells.top(), column + 1, cells.bottom()));
    }

    private double inRow(int row, Box cells) {
        return highest(new Box(cells.left(), row, cells.right(), row + 1));
    }

    private double highest(Box cells) {
        Box inside = cells.intersection(new Box(0, 0, columns, rows));
        double highest = Double.NEGATIVE_INFINITY;
        for (int row = inside.top(); row < inside.bottom(); row++) {
            for (int column = inside.left(); column < inside.right(); column++) {
                highest = Math.max(highest, logits[row * columns + column]);
            }
        }
        return 1 / (1 + Math.exp(-highest));
    }
}
