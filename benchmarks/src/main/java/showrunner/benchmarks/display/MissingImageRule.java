package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Optional;
import showrunner.vision.Box;
import showrunner.vision.display.IssueKind;

/** Replaces an image with a placeholder. The fault is the placeholder's tile, or its sign where it has no tile. */
record MissingImageRule(Dice dice, DrawnWidgets widgets) implements Rule {
    private static final List<String> CAPTIONS =
            List.of("No image", "NO IMAGE", "Image not found", "No image available", "No photo", "加载失败");

    @Override
    public Optional<DrawnFault> draw(Sheet sheet) {
        double smallest = (dice.chance(0.7) ? 30 : 18) * sheet.dp;
        return sheet.pick(
                        dice,
                        target -> target.form() != FaultSite.Form.TEXT
                                && Math.min(target.ink().width(), target.ink().height()) >= smallest)
                .flatMap(target -> replace(sheet, target));
    }

    private Optional<DrawnFault> replace(Sheet sheet, FaultSite target) {
        Box area = target.ink().grown(1, 1).intersection(sheet.bounds());
        if (!sheet.claim(area)) {
            return Optional.empty();
        }
        int side = Math.min(area.width(), area.height());
        if (side >= 40 * sheet.dp && dice.chance(0.25)) {
            return Optional.of(smallSign(sheet, area, target.background()));
        }
        boolean tile = side >= 30 * sheet.dp && dice.chance(0.55);
        Color ground = !tile
                ? target.background()
                : dice.chance(0.75) ? dice.near(target.background()) : dice.against(target.background(), 15);
        sheet.fill(area, target.background());
        sheet.fillRounded(area, dice.chance(0.7) ? 0 : 6 * sheet.dp, ground);
        double size = Math.min(
                150 * sheet.dp,
                Math.max(18 * sheet.dp, side * (tile ? dice.between(0.3, 0.8) : dice.between(0.55, 1))));
        boolean couldBeButton = !tile && size < 28 * sheet.dp;
        Color colour = dice.against(ground, dice.chance(0.5) ? 28 : 60);
        Box place = Box.at(area.centreX() - size / 2, area.centreY() - size / 2, size, size);
        Shape shape = sign(couldBeButton);
        if (dice.chance(0.2)) {
            shape = AffineTransform.getScaleInstance(dice.between(0.7, 1.6), 1).createTransformedShape(shape);
        }
        Box sign = sheet.stamp(shape, place, colour);
        if (dice.chance(0.2)) {
            // A sign in two colours.
            sheet.fillRounded(sign, 2 * sheet.dp, dice.against(colour, 50));
            sheet.stamp(shape, place, colour);
        }
        if (area.bottom() - sign.bottom() > 20 * sheet.dp && dice.chance(0.25)) {
            String caption = dice.oneOf(CAPTIONS);
            var font = widgets.supplies().font(dice, caption, 11 * sheet.dp);
            sheet.write(
                    caption,
                    font,
                    colour,
                    sign.centreX() - sheet.measure(caption, font, 0, 0).width() / 2.0,
                    sign.bottom() + 15 * sheet.dp);
        }
        return Optional.of(new DrawnFault(IssueKind.MISSING_IMAGE, tile ? area : sign, sign));
    }

    /** As a browser shows it: a small sign, often in several colours, alone in the image's place. */
    private DrawnFault smallSign(Sheet sheet, Box area, Color background) {
        double size = dice.between(14, 32) * sheet.dp;
        Box place = dice.chance(0.8)
                ? Box.at(area.centreX() - size / 2, area.centreY() - size / 2, size, size)
                : Box.at(area.left() + 2 * sheet.dp, area.top() + 2 * sheet.dp, size, size);
        sheet.fill(area, background);
        Box sign = dice.chance(0.55)
                ? new PictureSigns(dice).paintTornPage(sheet, place, background)
                : sheet.stamp(sign(size < 24 * sheet.dp), place, dice.against(background, 24));
        return new DrawnFault(IssueKind.MISSING_IMAGE, sign);
    }

    private Shape sign(boolean mustBeBroken) {
        boolean broken = mustBeBroken || dice.chance(0.45);
        if (dice.chance(0.55)) {
            return new PictureSigns(dice).next(broken);
        }
        return dice.oneOf(broken ? widgets.supplies().brokenPictureIcons : widgets.supplies().pictureIcons);
    }
}
