package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.Font;
import java.util.Optional;
import showrunner.vision.Box;
import showrunner.vision.display.IssueKind;

/** Writes a line's own text, or another, over it at an offset. The fault is the part that the two share. */
record TextOverlapRule(Dice dice, DrawnWidgets widgets) implements Rule {
    @Override
    public Optional<DrawnFault> draw(Sheet sheet) {
        return sheet.pick(dice, target -> target.form() == FaultSite.Form.TEXT)
                .flatMap(target -> overwrite(sheet, target));
    }

    private Optional<DrawnFault> overwrite(Sheet sheet, FaultSite target) {
        Box ink = target.ink();
        String text = dice.chance(0.5)
                ? target.text().strip().lines().findFirst().orElse("")
                : widgets.phrases().any();
        text = text.substring(0, Math.min(60, text.length()));
        Font font = widgets.supplies().font(dice, text, ink.height() * dice.between(0.95, 1.4));
        double x = ink.left()
                + (dice.chance(0.15) ? dice.between(0.2, 0.6) * ink.height() : dice.between(-0.5, 0.75) * ink.width());
        double baseline =
                ink.bottom() + ink.height() * (dice.chance(0.5) ? dice.between(-0.22, 0) : dice.between(-0.55, 0.35));
        Box second = sheet.measure(text, font, x, baseline);
        Box shared = ink.intersection(second).intersection(sheet.bounds());
        boolean hitsOthers = sheet.targets.stream()
                .anyMatch(other -> !other.equals(target) && other.ink().overlaps(second));
        if (shared.width() < 1.3 * ink.height()
                || shared.height() < 0.45 * ink.height()
                || hitsOthers
                || !sheet.claim(second.union(ink))) {
            return Optional.empty();
        }
        Color colour = dice.chance(0.5) ? target.foreground() : dice.against(target.background(), 70);
        sheet.write(text, font, colour, x, baseline);
        Box both = ink.union(second);
        return Optional.of(new DrawnFault(
                IssueKind.TEXT_OVERLAP, new Box(shared.left(), both.top(), shared.right(), both.bottom())));
    }
}
