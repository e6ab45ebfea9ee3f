package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import showrunner.vision.Box;

/**
 * Draws faultless sheets of icons and of headings. Some icons look cut or like a placeholder, and joined or heavy letters
 * look like two texts. Screens hold too few of them, so training searches these sheets for the ones that it gets wrong.
 */
final class Specimens {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 1280;

    private final Dice dice;
    private final DrawnWidgets widgets;
    private int nextIcon;

    Specimens(Dice dice, DrawnWidgets widgets) {
        this.dice = dice;
        this.widgets = widgets;
    }

    /** The icons come in turn, so that none is left out. */
    Sheet icons() {
        Color background = dice.background();
        Sheet sheet = blank(background);
        double side = (dice.chance(0.7) ? dice.between(16, 24) : dice.between(24, 44)) * sheet.dp;
        double pitch = side + dice.between(28, 44) * sheet.dp;
        boolean labelled = dice.chance(0.4);
        Color colour = dice.against(background, 80);
        for (double top = pitch / 2; top + pitch < HEIGHT; top += pitch) {
            for (double left = pitch / 3; left + pitch < WIDTH; left += pitch) {
                Shape icon = widgets.supplies()
                        .icons
                        .get(nextIcon++ % widgets.supplies().icons.size());
                sheet.stamp(icon, Box.at(left, top, side, side), colour);
                if (labelled) {
                    Box line = Box.at(left - 4 * sheet.dp, top + side + 5 * sheet.dp, pitch * 0.8, 14 * sheet.dp);
                    widgets.label(sheet, line, widgets.phrases().any(), 12 * sheet.dp, background);
                }
            }
        }
        return sheet;
    }

    Sheet headings() {
        Color background = dice.background();
        Sheet sheet = blank(background);
        for (double baseline = 60 * sheet.dp; baseline < HEIGHT - 30 * sheet.dp; baseline += 62 * sheet.dp) {
            String text = widgets.phrases().any();
            Font font =
                    dice.oneOf(widgets.supplies().headingFonts).deriveFont((float) (dice.between(16, 38) * sheet.dp));
            if (font.canDisplayUpTo(text) < 0) {
                double left = dice.between(12, 80) * sheet.dp;
                sheet.write(text, font, dice.against(background, 100), left, baseline);
            }
        }
        return sheet;
    }

    private static Sheet blank(Color background) {
        var sheet = new Sheet(WIDTH, HEIGHT);
        sheet.fill(sheet.bounds(), background);
        return sheet;
    }
}
