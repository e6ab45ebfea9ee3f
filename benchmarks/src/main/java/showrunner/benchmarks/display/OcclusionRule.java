package showrunner.benchmarks.display;

import java.awt.Color;
import java.util.Optional;
import showrunner.vision.Box;
import showrunner.vision.display.IssueKind;

/** Covers the top or the bottom of a line or an icon: with a block of the background's colour, or with another component. */
record OcclusionRule(Dice dice, DrawnWidgets widgets) implements Rule {
    private static final double WIDEST_VISIBLE_BLOCK = 0.7;

    @Override
    public Optional<DrawnFault> draw(Sheet sheet) {
        var form = dice.chance(0.1) ? FaultSite.Form.ICON : FaultSite.Form.TEXT;
        return sheet.pick(dice, target -> target.form() == form).flatMap(target -> cover(sheet, target));
    }

    private Optional<DrawnFault> cover(Sheet sheet, FaultSite target) {
        Box ink = target.ink();
        boolean fromBelow = dice.chance(0.65);
        int edge = (int)
                Math.round(ink.top() + ink.height() * dice.between(fromBelow ? 0.33 : 0.36, fromBelow ? 0.63 : 0.62));
        if (target.form() == FaultSite.Form.TEXT && dice.chance(0.18)) {
            return coverView(sheet, target, edge, fromBelow);
        }
        boolean visible = dice.chance(0.3);
        int depth = visible
                ? ink.height() + (int) (dice.between(0, 18) * sheet.dp)
                : (fromBelow ? ink.bottom() - edge : edge - ink.top()) + 2;
        int margin = visible ? (int) (dice.between(1, 24) * sheet.dp) : 2;
        int left = ink.left() - margin;
        int right = ink.right() + margin;
        int widest = (int) (sheet.image.getWidth() * WIDEST_VISIBLE_BLOCK);
        if (visible && ink.width() > 90 * sheet.dp && (right - left > widest || dice.chance(0.3))) {
            int width = (int) Math.min(widest, dice.between(60 * sheet.dp, ink.width()));
            left = dice.chance(0.5) ? left : right - width;
            right = left + width;
        }
        var block = new Box(left, fromBelow ? edge : edge - depth, right, fromBelow ? edge + depth : edge);
        boolean hitsOthers = sheet.targets.stream()
                .anyMatch(other -> !other.equals(target) && other.ink().overlaps(block));
        if (hitsOthers || !sheet.claim(block.union(ink))) {
            return Optional.empty();
        }
        if (visible) {
            component(sheet, block, target.background());
        } else {
            sheet.fill(block, target.background());
        }
        return Optional.of(
                new DrawnFault(IssueKind.OCCLUSION, ink.intersection(new Box(left, ink.top(), right, ink.bottom()))));
    }

    /** A block as wide as the view, in the colour around it: on a button, a part of the button goes too. */
    private Optional<DrawnFault> coverView(Sheet sheet, FaultSite target, int edge, boolean fromBelow) {
        Box view = target.view().grown((int) (9 * sheet.dp), 1).intersection(sheet.bounds());
        var block = new Box(view.left(), fromBelow ? edge : view.top(), view.right(), fromBelow ? view.bottom() : edge);
        var around = new Color(sheet.image.getRGB(view.left(), view.top()));
        boolean likeABar =
                !around.equals(target.background()) && view.width() > WIDEST_VISIBLE_BLOCK * sheet.image.getWidth();
        boolean hitsOthers = sheet.targets.stream()
                .anyMatch(other -> !other.equals(target) && other.ink().overlaps(block));
        if (likeABar || hitsOthers || !sheet.claim(block.union(target.ink()))) {
            return Optional.empty();
        }
        sheet.fill(block, around);
        return Optional.of(new DrawnFault(IssueKind.OCCLUSION, target.ink()));
    }

    private void component(Sheet sheet, Box block, Color background) {
        Color colour = dice.chance(0.4) ? dice.near(background) : dice.colour();
        sheet.fillRounded(block, dice.chance(0.6) ? 0 : 3 * sheet.dp, colour);
        if (block.height() > 22 * sheet.dp && dice.chance(0.6)) {
            widgets.label(
                    sheet,
                    block.grown((int) (-6 * sheet.dp), 0),
                    widgets.phrases().any(),
                    13 * sheet.dp,
                    colour);
            sheet.claim(block);
        }
    }
}
