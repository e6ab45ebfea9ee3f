package showrunner.benchmarks.display;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import showrunner.vision.Box;

/** Invents signs for "a picture belongs here": hills and a sun in a frame, whole, torn, crossed out or with a warning. */
record PictureSigns(Dice dice) {
    private static final double HEIGHT = 100;

    Shape next(boolean broken) {
        boolean page = dice.chance(0.15);
        double width = page ? dice.between(76, 100) : dice.between(85, 145);
        float line = (float) dice.between(3, 10);
        double corner = dice.chance(0.3) ? 0 : dice.between(5, 30);
        Shape frame = page ? foldedPage(width) : new RoundRectangle2D.Double(0, 0, width, HEIGHT, corner, corner);
        Area scene = scene(width, line);
        var sign = new Area();
        if (dice.chance(0.3)) {
            sign.add(new Area(frame));
            sign.subtract(scene);
        } else {
            sign.add(scene);
            if (broken || dice.chance(0.85)) {
                sign.add(outline(frame, line));
            }
        }
        if (broken) {
            damage(sign, width, line);
        } else if (dice.chance(0.15)) {
            var behind = outline(
                    AffineTransform.getRotateInstance(dice.between(-0.2, 0), 0, 0)
                            .createTransformedShape(frame),
                    line);
            behind.transform(AffineTransform.getTranslateInstance(-14, -8));
            behind.subtract(new Area(frame));
            sign.add(behind);
        }
        return sign;
    }

    /** A page with a sky, a cloud and a hill, torn across a corner. Returns where its ink lies. */
    Box paintTornPage(Sheet sheet, Box place, Color background) {
        double width = dice.between(82, 100);
        var pen = (Graphics2D) sheet.pen.create();
        pen.translate(place.left(), place.top());
        pen.scale(place.width() / HEIGHT, place.height() / HEIGHT);
        Shape page = foldedPage(width);
        pen.setColor(Color.getHSBColor(0.6f, (float) dice.between(0.05, 0.35), (float) dice.between(0.85, 1)));
        pen.fill(page);
        pen.clip(page);
        pen.setColor(Color.getHSBColor(0.3f, (float) dice.between(0.4, 0.8), (float) dice.between(0.5, 0.8)));
        pen.fill(new Ellipse2D.Double(dice.between(-10, 8), dice.between(48, 64), dice.between(65, 100), 90));
        pen.setColor(Color.WHITE);
        pen.fill(new Ellipse2D.Double(dice.between(14, 24), dice.between(18, 28), 28, 15));
        pen.fill(new Rectangle2D.Double(width - 28, 0, 28, 28));
        pen.setColor(new Color(0x010101 * (int) dice.between(90, 175)));
        pen.fill(outline(page, (float) dice.between(8, 15)));
        pen.fill(outline(new Rectangle2D.Double(width - 28, 0, 28, 28), 5));
        pen.setColor(background);
        Shape tear = new Line2D.Double(width * dice.between(0.25, 0.55), HEIGHT + 5, width + 5, dice.between(38, 62));
        pen.fill(outline(tear, (float) dice.between(7, 15)));
        pen.dispose();
        return Box.at(place.left(), place.top(), place.width() * width / HEIGHT, place.height());
    }

    private static Shape foldedPage(double width) {
        var page = new Path2D.Double();
        page.moveTo(0, 0);
        page.lineTo(width - 26, 0);
        page.lineTo(width, 26);
        page.lineTo(width, HEIGHT);
        page.lineTo(0, HEIGHT);
        page.closePath();
        return page;
    }

    private Area scene(double width, float line) {
        double margin = dice.chance(0.4) ? 0 : dice.between(10, 18);
        double foot = HEIGHT - margin;
        double low = dice.between(48, 62);
        double high = dice.between(30, 48);
        var hills = new Path2D.Double();
        hills.moveTo(margin, foot);
        if (dice.chance(0.4)) {
            hills.lineTo(margin, foot - 10);
        }
        if (dice.chance(0.8)) {
            hills.lineTo(width * dice.between(0.26, 0.36), low);
            hills.lineTo(width * dice.between(0.42, 0.48), low + dice.between(8, 18));
        }
        hills.lineTo(width * dice.between(0.58, 0.7), high);
        hills.lineTo(width - margin, foot - (dice.chance(0.5) ? dice.between(5, 25) : 0));
        hills.lineTo(width - margin, foot);
        hills.closePath();
        boolean outlined = dice.chance(0.3);
        Area scene = outlined ? outline(hills, line) : new Area(hills);
        if (dice.chance(0.85)) {
            double size = dice.between(14, 24);
            Shape sun = new Ellipse2D.Double(width * dice.between(0.14, 0.28), dice.between(14, 22), size, size);
            scene.add(outlined && dice.chance(0.6) ? outline(sun, line * 0.8f) : new Area(sun));
        }
        if (dice.chance(0.5)) {
            scene.transform(new AffineTransform(-1, 0, 0, 1, width, 0));
        }
        return scene;
    }

    private void damage(Area sign, double width, float line) {
        switch (dice.below(4)) {
            case 0 -> {
                Shape slash = dice.chance(0.5)
                        ? new Line2D.Double(-8, -8, width + 8, HEIGHT + 8)
                        : new Line2D.Double(width + 8, -8, -8, HEIGHT + 8);
                sign.subtract(outline(slash, line * 2.5f));
                sign.add(outline(slash, line));
            }
            case 1 -> {
                sign.subtract(new Area(new Ellipse2D.Double(width - 36, 62, 56, 56)));
                sign.add(new Area(new Ellipse2D.Double(width - 30, 68, 44, 44)));
                sign.subtract(outline(new Line2D.Double(width - 18, 80, width + 2, 100), 6));
                sign.subtract(outline(new Line2D.Double(width + 2, 80, width - 18, 100), 6));
            }
            default -> {
                var tear = new Path2D.Double();
                tear.moveTo(0, -110);
                for (int y = -90; y <= 110; y += 20) {
                    tear.lineTo(dice.between(2, 12) * (y / 20 % 2 == 0 ? 1 : -1), y);
                }
                var placing = AffineTransform.getTranslateInstance(width * dice.between(0.45, 0.65), HEIGHT / 2);
                placing.rotate(dice.chance(0.6) ? dice.between(-0.3, 0.4) : dice.between(0.6, 1.7));
                sign.subtract(outline(placing.createTransformedShape(tear), (float) dice.between(6, 13)));
            }
        }
    }

    private static Area outline(Shape shape, float line) {
        return new Area(new BasicStroke(line, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(shape));
    }
}
