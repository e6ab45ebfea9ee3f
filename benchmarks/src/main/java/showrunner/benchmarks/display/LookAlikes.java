package showrunner.benchmarks.display;

import java.awt.Color;
import showrunner.vision.Box;

/** Changes that hide or replace content and are no fault, so that the network learns neither them nor the marks of editing. */
record LookAlikes(Dice dice, DrawnWidgets widgets) {
    void addTo(Sheet sheet) {
        for (int i = 0; i < 3; i++) {
            new NullValueRule(dice, widgets).drawDecoy(sheet);
        }
        for (int i = 0; i < 3; i++) {
            sheet.pick(dice, target -> true).ifPresent(target -> replace(sheet, target));
        }
        if (dice.chance(0.45)) {
            sheet.pick(dice, target -> true).ifPresent(target -> cutByListEdge(sheet, target.ink()));
        }
        if (dice.chance(0.35)) {
            sheet.pick(dice, target -> true).ifPresent(target -> floatingButton(sheet, target.ink()));
        }
        if (dice.chance(0.3)) {
            sheet.pick(dice, target -> true).ifPresent(target -> window(sheet, target.ink()));
        }
    }

    private void replace(Sheet sheet, FaultSite target) {
        Box ink = target.ink();
        sheet.claim(ink);
        sheet.fill(ink.grown(2, 2), target.background());
        if (target.form() == FaultSite.Form.TEXT) {
            String text = dice.chance(0.4)
                    ? widgets.phrases().nearlyNull()
                    : widgets.phrases().any();
            sheet.lookAlikes.add(widgets.label(sheet, ink, text, ink.height() * 1.05, target.background()));
        } else if (target.form() == FaultSite.Form.ICON || dice.chance(0.6)) {
            widgets.icon(sheet, ink, target.background());
        } else {
            widgets.photograph(sheet, ink, target.background());
        }
    }

    /** A bar across the whole screen, under which a row has scrolled. */
    private void cutByListEdge(Sheet sheet, Box ink) {
        double edge = ink.top() + ink.height() * dice.between(0.2, 0.8);
        double height = dice.between(44, 70) * sheet.dp;
        boolean below = dice.chance(0.5);
        Box bar = Box.at(0, below ? edge : edge - height, sheet.image.getWidth(), height);
        Color behind = new Color(sheet.image.getRGB(Math.max(0, ink.left() - 3), (int) edge));
        Color colour = dice.chance(0.3) ? behind : dice.chance(0.5) ? dice.near(behind) : dice.against(behind, 12);
        sheet.claim(bar);
        if (dice.chance(0.3)) {
            widgets.shadow(sheet, bar, 0);
        }
        sheet.fill(bar, colour);
        if (colour.equals(behind)) {
            sheet.fill(Box.at(0, edge, bar.width(), Math.max(1, sheet.dp)), dice.near(behind));
            sheet.fill(
                    Box.at(0, below ? bar.bottom() : bar.top(), bar.width(), Math.max(1, sheet.dp)), dice.near(behind));
        }
        widgets.icon(sheet, Box.at(16 * sheet.dp, bar.centreY() - 10 * sheet.dp, 20 * sheet.dp, 20 * sheet.dp), colour);
        widgets.label(
                sheet,
                bar.grown((int) (-70 * sheet.dp), (int) (-8 * sheet.dp)),
                widgets.phrases().any(),
                18 * sheet.dp,
                colour);
        sheet.lookAlikes.add(ink);
    }

    private void floatingButton(Sheet sheet, Box ink) {
        double side = dice.between(42, 60) * sheet.dp;
        Box box = Box.at(
                dice.between(ink.left(), ink.right()) - side / 2,
                ink.centreY() - side * dice.between(0, 1),
                side,
                side);
        double radius = dice.chance(0.6) ? side / 2 : side / 3.5;
        Color colour = dice.colour();
        sheet.claim(box);
        widgets.shadow(sheet, box, radius);
        sheet.fillRounded(box, radius, colour);
        sheet.stamp(
                dice.oneOf(widgets.supplies().icons),
                box.grown((int) (-side / 3), (int) (-side / 3)),
                dice.against(colour, 80));
        sheet.decoys.add(box);
    }

    /** A dialog over a dimmed screen, a menu, or a toast, with an edge through the given ink. */
    private void window(Sheet sheet, Box ink) {
        boolean dialog = dice.chance(0.45);
        boolean toast = !dialog && dice.chance(0.35);
        double width = dice.between(dialog ? 280 : 170, dialog || toast ? 380 : 260) * sheet.dp;
        double height = (toast ? dice.between(42, 56) : dice.between(110, 320)) * sheet.dp;
        double edge = ink.top() + ink.height() * dice.between(0.2, 0.8);
        double left = (sheet.image.getWidth() - width) * (dialog || toast ? 0.5 : dice.between(0, 1));
        Box box = Box.at(left, dice.chance(0.5) ? edge : edge - height, width, height);
        double radius = (toast ? dice.between(4, 24) : dice.between(2, dialog ? 28 : 8)) * sheet.dp;
        if (dialog) {
            sheet.fill(sheet.bounds(), new Color(0, 0, 0, (int) dice.between(70, 170)));
        }
        sheet.claim(dialog ? sheet.bounds() : box.grown((int) (8 * sheet.dp), (int) (8 * sheet.dp)));
        Color colour = dice.background();
        widgets.shadow(sheet, box, radius);
        sheet.fillRounded(box, radius, colour);
        for (double top = box.top() + 10 * sheet.dp;
                top + 30 * sheet.dp < box.bottom();
                top += dice.between(28, 48) * sheet.dp) {
            Box line = Box.at(left + 20 * sheet.dp, top, width - 40 * sheet.dp, 24 * sheet.dp);
            widgets.label(sheet, line, widgets.phrases().any(), dice.between(13, 18) * sheet.dp, colour);
        }
        sheet.lookAlikes.add(ink);
    }
}
