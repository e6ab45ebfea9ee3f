package showrunner.benchmarks.display;

import java.awt.Color;
import showrunner.vision.Box;

/** Draws correct screens of no app, for the fonts, scripts and icons that the few real ones lack. */
record MadeUpScreens(Dice dice, DrawnWidgets widgets) {
    Sheet next() {
        int width = 540 + dice.below(260);
        var sheet = new Sheet(width, width * 16 / 9);
        Color background = dice.background();
        sheet.fill(sheet.bounds(), background);
        double top = dice.between(0, 20) * sheet.dp;
        while (top < sheet.image.getHeight() - 50 * sheet.dp) {
            if (dice.chance(0.15)) {
                background = dice.background();
                sheet.fill(Box.at(0, top, width, sheet.image.getHeight()), background);
            } else if (dice.chance(0.3)) {
                sheet.fill(Box.at(0, top, width, Math.max(1, sheet.dp)), dice.near(background));
            }
            top += dice.between(3, 14) * sheet.dp;
            top += section(sheet, top, background) + dice.between(2, 14) * sheet.dp;
        }
        sheet.targets.removeIf(target -> target.ink().grown(3, 3).shareIn(sheet.bounds()) < 1);
        return sheet;
    }

    /** Each part returns its height. */
    private double section(Sheet sheet, double top, Color background) {
        return switch (dice.below(11)) {
            case 0, 1 -> paragraph(sheet, top, background);
            case 2 -> buttons(sheet, top, background);
            case 3, 4 -> tiles(sheet, top, background);
            case 5 -> {
                widgets.field(
                        sheet,
                        Box.at(16 * sheet.dp, top + 6 * sheet.dp, dice.between(180, 368) * sheet.dp, 50 * sheet.dp),
                        background);
                yield 58 * sheet.dp;
            }
            case 6 -> {
                double height = dice.between(12, 40) * sheet.dp;
                new Ornaments(dice)
                        .strip(
                                sheet,
                                Box.at(dice.between(10, 150) * sheet.dp, top, dice.between(60, 240) * sheet.dp, height),
                                background);
                yield height;
            }
            default -> row(sheet, top, background);
        };
    }

    private double paragraph(Sheet sheet, double top, Color background) {
        double size = (dice.chance(0.25) ? dice.between(18, 44) : dice.between(10, 17)) * sheet.dp;
        double leading = size * dice.between(1.15, 1.5);
        double left = dice.between(4, 60) * sheet.dp;
        int lines = size > 18 * sheet.dp ? 1 : 1 + dice.below(4);
        for (int i = 0; i < lines; i++) {
            String text = widgets.phrases().any() + " " + widgets.phrases().any();
            widgets.label(
                    sheet, Box.at(left, top + i * leading, 390 * sheet.dp - left, leading), text, size, background);
        }
        return lines * leading;
    }

    private double buttons(Sheet sheet, double top, Color background) {
        int count = 1 + dice.below(4);
        double width = 380 * sheet.dp / count;
        double height = dice.between(18, 50) * sheet.dp;
        for (int i = 0; i < count; i++) {
            widgets.button(sheet, Box.at(12 * sheet.dp + i * width, top, width - 8 * sheet.dp, height), background);
        }
        return height;
    }

    private double tiles(Sheet sheet, double top, Color background) {
        int count = 1 + dice.below(6);
        boolean icons = dice.chance(0.55);
        double cell = 384 * sheet.dp / count;
        double width =
                icons ? Math.min(cell * 0.8, dice.between(18, count < 4 ? 110 : 44) * sheet.dp) : cell - 8 * sheet.dp;
        double height = icons || (count > 2 && dice.chance(0.6)) ? width : dice.between(60, 150) * sheet.dp;
        for (int i = 0; i < count; i++) {
            double left = 12 * sheet.dp + i * cell;
            if (icons) {
                widgets.icon(sheet, Box.at(left, top, width, height), background);
            } else {
                widgets.photograph(sheet, Box.at(left, top, width, height), background);
            }
            Box caption = Box.at(left, top + height + 3 * sheet.dp, cell - 10 * sheet.dp, 18 * sheet.dp);
            widgets.label(sheet, caption, widgets.phrases().any(), dice.between(10, 14) * sheet.dp, background);
        }
        return height + 22 * sheet.dp;
    }

    private double row(Sheet sheet, double top, Color background) {
        double dp = sheet.dp;
        double side = dice.chance(0.25) ? 0 : dice.between(17, 60) * dp;
        if (side > 34 * dp && dice.chance(0.5)) {
            widgets.photograph(sheet, Box.at(14 * dp, top, side, side), background);
        } else if (side > 0) {
            widgets.icon(sheet, Box.at(14 * dp, top, side, side), background);
        }
        double left = side + dice.between(18, 34) * dp;
        double height = 0;
        for (int line = dice.below(2); line < 2; line++) {
            double size = dice.between(11, 20) * dp;
            String text = dice.chance(0.1)
                    ? widgets.phrases().nearlyNull()
                    : widgets.phrases().any();
            Box ink = widgets.label(
                    sheet, Box.at(left, top + height, 345 * dp - left, size * 1.3), text, size, background);
            if (text.length() < 7) {
                sheet.lookAlikes.add(ink);
            }
            height += size * 1.35;
        }
        double trailing = dice.between(14, 26) * dp;
        widgets.icon(sheet, Box.at(358 * dp, top, trailing, trailing), background);
        return Math.max(Math.max(side, height), trailing);
    }
}
