package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import showrunner.vision.Box;
import showrunner.vision.display.VisibleView;

/** A screen being drawn on: its picture, the targets that are still untouched, and the faults it has. */
final class Sheet {
    private static final double PHONE_WIDTH_DP = 400;

    final BufferedImage image;
    final Graphics2D pen;
    final double dp;
    final List<FaultSite> targets = new ArrayList<>();
    final List<DrawnFault> faults = new ArrayList<>();

    /** Places that look like faults and are none, which training should see often. */
    final List<Box> lookAlikes = new ArrayList<>();

    /** The look-alikes that are hardest to tell from a fault. */
    final List<Box> decoys = new ArrayList<>();

    Sheet(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        dp = Math.min(width, height) / PHONE_WIDTH_DP;
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    }

    static Sheet of(CleanScreen screen) {
        return of(screen.read(), screen.elements());
    }

    static Sheet of(BufferedImage picture, List<VisibleView> elements) {
        var sheet = new Sheet(picture.getWidth(), picture.getHeight());
        sheet.pen.drawImage(picture, 0, 0, null);
        sheet.targets.addAll(FaultSites.in(sheet.image, sheet.dp, elements));
        return sheet;
    }

    Sheet copy() {
        var copy = new Sheet(image.getWidth(), image.getHeight());
        copy.pen.drawImage(image, 0, 0, null);
        copy.targets.addAll(targets);
        return copy;
    }

    Box bounds() {
        return new Box(0, 0, image.getWidth(), image.getHeight());
    }

    Optional<FaultSite> pick(Dice dice, Predicate<FaultSite> wanted) {
        List<FaultSite> fitting = targets.stream().filter(wanted).toList();
        return fitting.isEmpty() ? Optional.empty() : Optional.of(dice.oneOf(fitting));
    }

    /** Reserves an area for drawing; false if a fault is already there. */
    boolean claim(Box area) {
        if (faults.stream()
                .anyMatch(fault ->
                        fault.box().grown((int) (6 * dp), (int) (6 * dp)).overlaps(area))) {
            return false;
        }
        targets.removeIf(target -> target.ink().overlaps(area));
        return true;
    }

    void fill(Box box, Color colour) {
        pen.setColor(colour);
        pen.fillRect(box.left(), box.top(), box.width(), box.height());
    }

    void fillRounded(Box box, double radius, Color colour) {
        pen.setColor(colour);
        pen.fillRoundRect(box.left(), box.top(), box.width(), box.height(), (int) (2 * radius), (int) (2 * radius));
    }

    /** Where the ink of a text would lie. */
    Box measure(String text, Font font, double x, double baseline) {
        Rectangle2D ink = new TextLayout(text.isEmpty() ? " " : text, font, pen.getFontRenderContext()).getBounds();
        return Box.at(x + ink.getX(), baseline + ink.getY(), ink.getWidth(), ink.getHeight());
    }

    /** Returns where the ink lies. */
    Box write(String text, Font font, Color colour, double x, double baseline) {
        pen.setFont(font);
        pen.setColor(colour);
        pen.drawString(text, (float) x, (float) baseline);
        return measure(text, font, x, baseline);
    }

    /** Draws a shape as large as fits in the middle of a box, and returns where its ink lies. */
    Box stamp(Shape shape, Box box, Color colour) {
        Rectangle2D from = shape.getBounds2D();
        double scale = Math.min(box.width() / from.getWidth(), box.height() / from.getHeight());
        var placing = AffineTransform.getTranslateInstance(box.centreX(), box.centreY());
        placing.scale(scale, scale);
        placing.translate(-from.getCenterX(), -from.getCenterY());
        Shape placed = placing.createTransformedShape(shape);
        pen.setColor(colour);
        pen.fill(placed);
        Rectangle2D ink = placed.getBounds2D();
        return Box.at(ink.getX(), ink.getY(), ink.getWidth(), ink.getHeight());
    }
}
