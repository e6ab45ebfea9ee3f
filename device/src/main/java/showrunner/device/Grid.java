package showrunner.device;

/**
 * Numbered cells over a screen, by which a model points at it. Cells are near to square, eight across the short side,
 * and count from 1, row by row.
 */
public final class Grid {
    private static final int ACROSS_SHORT_SIDE = 8;
    private static final int MOST_ALONG_LONG_SIDE = 24;

    private final Screenshot screenshot;
    private final int columns;
    private final int rows;

    private Grid(Screenshot screenshot) {
        this.screenshot = screenshot;
        double side = (double) Math.min(screenshot.width(), screenshot.height()) / ACROSS_SHORT_SIDE;
        this.columns = (int) Math.min(MOST_ALONG_LONG_SIDE, Math.round(screenshot.width() / side));
        this.rows = (int) Math.min(MOST_ALONG_LONG_SIDE, Math.round(screenshot.height() / side));
    }

    public static Grid over(Screen screen) {
        return new Grid(screen.screenshot());
    }

    /** How many cells there are, which is also the number of the last. */
    public int cells() {
        return columns * rows;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** The cell that holds the point, or the nearest to a point off the screen. */
    public int cellAt(Point point) {
        int column = Math.max(0, Math.min(columns - 1, point.x() * columns / screenshot.width()));
        int row = Math.max(0, Math.min(rows - 1, point.y() * rows / screenshot.height()));
        return row * columns + column + 1;
    }

    /** @throws IndexOutOfBoundsException unless the number is from 1 to {@link #cells()} */
    public Bounds cell(int number) {
        if (number < 1 || number > cells()) {
            throw new IndexOutOfBoundsException("no cell " + number + ": the cells are 1 to " + cells());
        }
        int column = (number - 1) % columns;
        int row = (number - 1) / columns;
        return new Bounds(
                edge(column, columns, screenshot.width()),
                edge(row, rows, screenshot.height()),
                edge(column + 1, columns, screenshot.width()),
                edge(row + 1, rows, screenshot.height()));
    }

    /** The screenshot with the cells drawn and numbered, sized for a model. */
    public byte[] labelledJpeg() {
        return Pictures.jpeg(new GridPainter(this, screenshot).paint());
    }

    private static int edge(int index, int count, int length) {
        return (index * length + count - 1) / count;
    }
}
