package showrunner.benchmarks.display;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import showrunner.vision.Box;

/** Draws correct things that are made of fragments or straight cuts, and so resemble what is left of a covered text. */
record Ornaments(Dice dice) {
    /** Fills a wide box. */
    void strip(Sheet sheet, Box box, Color background) {
        Color colour = dice.against(background, 40);
        switch (dice.below(4)) {
            case 0 -> dots(sheet, box, colour, background);
            case 1 -> slider(sheet, box, colour, background);
            case 2 -> bars(sheet, box, colour);
            default -> curve(sheet, box, colour);
        }
        sheet.lookAlikes.add(box);
    }

    /** Fills a square box. */
    void emblem(Sheet sheet, Box box, Color background) {
        Color colour = dice.against(background, 40);
        switch (dice.below(4)) {
            case 0 -> flag(sheet, box);
            case 1 -> {
                sheet.pen.setColor(colour);
                sheet.pen.setStroke(new BasicStroke((float) (dice.between(2, 5) * sheet.dp)));
                sheet.pen.draw(new Arc2D.Double(
                        box.left(),
                        box.top(),
                        box.width(),
                        box.height(),
                        dice.below(360),
                        dice.between(40, 320),
                        Arc2D.OPEN));
            }
            case 2 -> slider(sheet, box, colour, background);
            default -> bars(sheet, box, colour);
        }
        sheet.lookAlikes.add(box);
    }

    private void dots(Sheet sheet, Box box, Color colour, Color background) {
        double size = dice.between(1.5, 9) * sheet.dp;
        double width = dice.chance(0.6) ? size : size * dice.between(2, 5);
        double height = width == size ? size : Math.min(size, 3 * sheet.dp);
        double pitch = width + size * dice.between(0.6, 3);
        int count = (int) Math.min(box.width() / pitch, dice.chance(0.6) ? 3 + dice.below(4) : 60);
        Color others = dice.chance(0.5) ? colour : dice.near(background);
        for (int i = 0, chosen = dice.below(3); i < count; i++) {
            sheet.fillRounded(
                    Box.at(box.left() + i * pitch, box.centreY(), width, height),
                    height / 2,
                    i == chosen ? colour : others);
        }
    }

    private void slider(Sheet sheet, Box box, Color colour, Color background) {
        double thickness = dice.between(2, 14) * sheet.dp;
        double filled = box.width() * dice.between(0.05, 0.95);
        double knob = dice.chance(0.6) ? dice.between(10, 20) * sheet.dp : 0;
        sheet.fillRounded(
                Box.at(box.left(), box.centreY() - thickness / 2, box.width(), thickness),
                thickness / 2,
                dice.near(background));
        sheet.fillRounded(Box.at(box.left(), box.centreY() - thickness / 2, filled, thickness), thickness / 2, colour);
        sheet.fillRounded(
                Box.at(box.left() + filled - knob / 2, box.centreY() - knob / 2, knob, knob), knob / 2, colour);
    }

    private void bars(Sheet sheet, Box box, Color colour) {
        double pitch = dice.between(3, 14) * sheet.dp;
        for (double left = box.left(); left + pitch <= box.right(); left += pitch) {
            double height = box.height() * dice.between(0.1, 1);
            sheet.fill(Box.at(left, box.bottom() - height, pitch * 0.6, height), colour);
        }
    }

    private void curve(Sheet sheet, Box box, Color colour) {
        var line = new Path2D.Double();
        line.moveTo(box.left(), box.centreY());
        for (double x = box.left(), step = dice.between(4, 30) * sheet.dp; x < box.right(); x += step) {
            line.lineTo(x, dice.between(box.top(), box.bottom()));
        }
        sheet.pen.setColor(colour);
        sheet.pen.setStroke(new BasicStroke((float) (dice.between(1, 2.5) * sheet.dp)));
        sheet.pen.draw(line);
    }

    private void flag(Sheet sheet, Box box) {
        sheet.pen.setClip(
                dice.chance(0.6) ? new Ellipse2D.Double(box.left(), box.top(), box.width(), box.height()) : null);
        int stripes = 2 + dice.below(3);
        for (int i = 0; i < stripes; i++) {
            double height = (double) box.height() / stripes;
            sheet.fill(
                    Box.at(box.left(), box.top() + i * height, box.width(), height),
                    dice.chance(0.25) ? Color.WHITE : dice.colour());
        }
        sheet.pen.setClip(null);
    }
}
