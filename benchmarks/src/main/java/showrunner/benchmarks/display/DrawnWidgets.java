package showrunner.benchmarks.display;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import showrunner.vision.Box;

/** Draws correct parts of a user interface, and offers them as targets. */
record DrawnWidgets(Dice dice, Supplies supplies, DrawnTexts phrases) {
    /** One line that starts at the left of a box, shortened to fit. */
    Box label(Sheet sheet, Box box, String text, double size, Color background) {
        Font font = supplies.font(dice, text, size);
        double baseline = box.centreY() + size * 0.35;
        String shown = text;
        while (shown.length() > 1
                && sheet.measure(shown, font, box.left(), baseline).right() > box.right()) {
            shown = shown.substring(0, shown.length() * 4 / 5);
        }
        Color colour = dice.against(background, dice.chance(0.3) ? 55 : 100);
        Box ink = sheet.write(shown, font, colour, box.left(), baseline);
        if (dice.chance(0.06)) {
            double rule = baseline + size * (dice.chance(0.6) ? 0.1 : -0.3);
            sheet.fill(Box.at(ink.left(), rule, ink.width(), Math.max(1, size / 14)), colour);
            sheet.lookAlikes.add(ink);
        } else if (ink.width() >= 1.6 * ink.height()
                && ink.height() >= 7.5 * sheet.dp
                && ink.shareIn(sheet.bounds()) == 1) {
            sheet.targets.add(new FaultSite(FaultSite.Form.TEXT, box.union(ink), ink, background, colour, shown));
        }
        return ink;
    }

    void icon(Sheet sheet, Box box, Color background) {
        if (dice.chance(0.1)) {
            new Ornaments(dice).emblem(sheet, box, background);
            return;
        }
        if (dice.chance(0.3) && box.width() >= 28 * sheet.dp) {
            Color tile = dice.chance(0.5) ? dice.near(background) : dice.colour();
            sheet.fillRounded(box, dice.chance(0.5) ? box.height() / 2.0 : dice.between(0, 8) * sheet.dp, tile);
            int inset = (int) (-Math.min(box.width(), box.height()) * dice.between(0.15, 0.3));
            sheet.stamp(dice.oneOf(supplies.icons), box.grown(inset, inset), dice.against(tile, 40));
            sheet.targets.add(new FaultSite(FaultSite.Form.PICTURE, box, box, background, tile, ""));
            sheet.lookAlikes.add(box);
            return;
        }
        Color colour = dice.against(background, 50);
        // The intact picture sign, at the size of a button, opens a gallery.
        boolean gallery = box.height() < 23 * sheet.dp && dice.chance(0.04);
        Box ink = sheet.stamp(dice.oneOf(gallery ? supplies.pictureIcons : supplies.icons), box, colour);
        if (gallery || box.height() > 36 * sheet.dp) {
            sheet.lookAlikes.add(box);
        }
        if (dice.chance(0.08)) {
            badge(sheet, Box.at(ink.right() - 9 * sheet.dp, ink.top() - 3 * sheet.dp, 15 * sheet.dp, 15 * sheet.dp));
        } else if (ink.height() >= 12 * sheet.dp && ink.width() >= 12 * sheet.dp) {
            sheet.targets.add(new FaultSite(FaultSite.Form.ICON, box, ink, background, colour, ""));
        }
    }

    private void badge(Sheet sheet, Box box) {
        Color colour = dice.colour();
        sheet.fillRounded(box, box.height() / 2.0, colour);
        String count = Integer.toString(dice.below(10));
        sheet.write(
                count,
                supplies.font(dice, count, 10 * sheet.dp),
                dice.against(colour, 70),
                box.left() + 4.5 * sheet.dp,
                box.bottom() - 4 * sheet.dp);
        sheet.lookAlikes.add(box);
    }

    void photograph(Sheet sheet, Box box, Color background) {
        BufferedImage photo = dice.oneOf(supplies.photographs);
        double zoom = Math.min((double) photo.getWidth() / box.width(), (double) photo.getHeight() / box.height())
                * dice.between(0.15, 1);
        Box part = Box.at(
                dice.between(0, photo.getWidth() - box.width() * zoom),
                dice.between(0, photo.getHeight() - box.height() * zoom),
                box.width() * zoom,
                box.height() * zoom);
        double corner =
                dice.chance(0.5) ? 0 : box.width() == box.height() && dice.chance(0.5) ? box.width() : 16 * sheet.dp;
        sheet.pen.setClip(
                new RoundRectangle2D.Double(box.left(), box.top(), box.width(), box.height(), corner, corner));
        sheet.pen.drawImage(
                photo,
                box.left(),
                box.top(),
                box.right(),
                box.bottom(),
                part.left(),
                part.top(),
                part.right(),
                part.bottom(),
                null);
        if (dice.chance(0.55)) {
            artwork(sheet, box);
        }
        sheet.pen.setClip(null);
        sheet.targets.add(new FaultSite(FaultSite.Form.PICTURE, box, box, background, Color.GRAY, ""));
    }

    /** Shapes and lettering as on a cover, a banner or a logo. */
    private void artwork(Sheet sheet, Box box) {
        if (dice.chance(0.4)) {
            sheet.pen.setPaint(
                    new GradientPaint(box.left(), box.top(), dice.colour(), box.right(), box.bottom(), dice.colour()));
            sheet.pen.fillRect(box.left(), box.top(), box.width(), box.height());
        }
        for (int i = dice.below(14); i > 0; i--) {
            double size = box.height() * dice.between(0.1, 0.8);
            Box place = Box.at(
                    dice.between(box.left() - size / 2, box.right()),
                    dice.between(box.top() - size / 2, box.bottom()),
                    size,
                    size);
            sheet.stamp(dice.oneOf(supplies.icons), place, dice.colour());
        }
        double baseline = box.top();
        for (int i = dice.below(4); i > 0; i--) {
            String text = phrases.any();
            double size = Math.max(4 * sheet.dp, box.height() * dice.between(0.08, 0.3));
            Font font = supplies.font(dice, text, size);
            baseline += size * dice.between(1, 1.8);
            double x = box.left() + box.width() * dice.between(0.03, 0.3);
            if (dice.chance(0.3)) {
                sheet.write(text, font, new Color(0, 0, 0, 140), x + size / 18, baseline + size / 18);
            }
            if (baseline + size / 4 < box.bottom()) {
                sheet.write(text, font, dice.chance(0.6) ? Color.WHITE : dice.colour(), x, baseline);
            }
        }
        sheet.lookAlikes.add(box);
    }

    void button(Sheet sheet, Box box, Color background) {
        double radius = dice.chance(0.3) ? box.height() / 2.0 : dice.between(0, 8) * sheet.dp;
        Color face = background;
        if (dice.chance(0.35)) {
            sheet.pen.setColor(dice.against(background, 30));
            sheet.pen.setStroke(new BasicStroke((float) sheet.dp));
            sheet.pen.drawRoundRect(
                    box.left(), box.top(), box.width(), box.height(), (int) radius * 2, (int) radius * 2);
        } else {
            face = dice.chance(0.4) ? dice.near(background) : dice.colour();
            sheet.fillRounded(box, radius, face);
        }
        double size = Math.min(box.height() * 0.75, dice.between(11, 18) * sheet.dp);
        label(
                sheet,
                box.grown((int) -Math.min(box.width() / 5.0, dice.between(6, 30) * sheet.dp), -2),
                phrases.any(),
                size,
                face);
    }

    /** A field whose caption interrupts its outline, or stands above its underline. */
    void field(Sheet sheet, Box box, Color background) {
        Color line = dice.against(background, 40);
        if (dice.chance(0.5)) {
            sheet.fill(
                    Box.at(
                            box.left(),
                            box.centreY() + dice.between(9, 16) * sheet.dp,
                            box.width(),
                            dice.between(1, 2) * sheet.dp),
                    line);
        } else {
            sheet.pen.setColor(line);
            sheet.pen.setStroke(new BasicStroke((float) (dice.between(1, 2) * sheet.dp)));
            sheet.pen.drawRoundRect(box.left(), box.top(), box.width(), box.height(), 8, 8);
            String caption = phrases.word();
            Font font = supplies.font(dice, caption, 12 * sheet.dp);
            Box place = sheet.measure(caption, font, box.left() + 14 * sheet.dp, box.top() + 4 * sheet.dp);
            sheet.fill(place.grown((int) (4 * sheet.dp), (int) (3 * sheet.dp)), background);
            sheet.lookAlikes.add(
                    sheet.write(caption, font, line, box.left() + 14 * sheet.dp, box.top() + 4 * sheet.dp));
        }
        String text = dice.chance(0.12) ? "•".repeat(4 + dice.below(9)) : phrases.any();
        label(sheet, box.grown((int) (-12 * sheet.dp), -4), text, dice.between(14, 19) * sheet.dp, background);
        sheet.targets.removeIf(target -> target.text().startsWith("•"));
    }

    void shadow(Sheet sheet, Box box, double radius) {
        for (int spread = 5; spread > 0; spread--) {
            int by = (int) Math.ceil(spread * 1.2 * sheet.dp);
            sheet.fillRounded(
                    new Box(box.left() - by, box.top() - by / 2, box.right() + by, box.bottom() + by * 3 / 2),
                    radius + by,
                    new Color(0, 0, 0, 11));
        }
    }
}
