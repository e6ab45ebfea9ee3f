package showrunner.device;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws a grid so that the screen stays readable: hairlines, and each number in a corner where it hides little. */
final class GridPainter {
    /** Small screens are enlarged to this, so that the numbers take no more of them than of a large one. */
    private static final int SMALLEST_SIDE = 1280;

    private static final Color LINE = new Color(235, 60, 170, 105);
    private static final Color INK_ON_LIGHT = new Color(185, 0, 110);
    private static final Color INK_ON_DARK = new Color(255, 225, 70);
    private static final Color LIGHT_PLATE = new Color(255, 255, 255, 190);
    private static final Color DARK_PLATE = new Color(0, 0, 0, 170);
    private static final int PADDING = 2;
    private static final int EDGE_CONTRAST = 24;

    private final Grid grid;
    private final BufferedImage picture;
    private final double scale;

    GridPainter(Grid grid, Screenshot screenshot) {
        int longSide = Math.max(screenshot.width(), screenshot.height());
        this.grid = grid;
        this.picture = screenshot.renditions().copy(Math.max(SMALLEST_SIDE, Math.min(Pictures.MODEL_SIDE, longSide)));
        this.scale = (double) picture.getWidth() / screenshot.width();
    }

    BufferedImage paint() {
        Graphics2D canvas = picture.createGraphics();
        canvas.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int number = 1; number <= grid.cells(); number++) {
            label(canvas, number);
        }
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        canvas.setColor(LINE);
        for (int column = 1; column < grid.columns(); column++) {
            canvas.fillRect(cell(column + 1).x, 0, 1, picture.getHeight());
        }
        for (int row = 1; row < grid.rows(); row++) {
            canvas.fillRect(0, cell(row * grid.columns() + 1).y, picture.getWidth(), 1);
        }
        canvas.dispose();
        return picture;
    }

    private void label(Graphics2D canvas, int number) {
        Rectangle cell = cell(number);
        int width = Numerals.width(number) + 2 * PADDING;
        int height = Numerals.HEIGHT + 2 * PADDING;
        int left = cell.x + 2;
        int top = cell.y + 2;
        int right = cell.x + cell.width - width - 2;
        int bottom = cell.y + cell.height - height - 2;
        Patch best = patch(new Rectangle(left, top, width, height));
        for (Point corner : List.of(new Point(left, bottom), new Point(right, top), new Point(right, bottom))) {
            // A straight border under the number is no reason to move it.
            if (best.edges > width / 2) {
                Patch other = patch(new Rectangle(corner.x(), corner.y(), width, height));
                best = other.edges < best.edges ? other : best;
            }
        }
        canvas.setColor(best.light ? LIGHT_PLATE : DARK_PLATE);
        canvas.fill(best.area);
        canvas.setColor(best.light ? INK_ON_LIGHT : INK_ON_DARK);
        canvas.draw(Numerals.outline(number, best.area.x + PADDING, best.area.y + PADDING));
    }

    private Rectangle cell(int number) {
        Bounds cell = grid.cell(number);
        return new Rectangle(
                (int) (cell.left() * scale), (int) (cell.top() * scale), (int) (cell.width() * scale), (int)
                        (cell.height() * scale));
    }

    private Patch patch(Rectangle wanted) {
        Rectangle area = wanted.intersection(new Rectangle(picture.getWidth(), picture.getHeight()));
        if (area.isEmpty()) {
            return new Patch(wanted, Integer.MAX_VALUE, true);
        }
        int[] green = picture.getRaster().getSamples(area.x, area.y, area.width, area.height, 1, (int[]) null);
        int edges = 0;
        long sum = 0;
        for (int i = 0; i < green.length; i++) {
            sum += green[i];
            edges += i % area.width > 0 && Math.abs(green[i] - green[i - 1]) > EDGE_CONTRAST ? 1 : 0;
        }
        return new Patch(area, edges, sum > 128L * green.length);
    }

    /** A place for a number, with how much detail it would hide there. */
    private record Patch(Rectangle area, int edges, boolean light) {}
}
