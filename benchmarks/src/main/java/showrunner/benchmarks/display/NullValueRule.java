package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.Optional;
import showrunner.vision.Box;
import showrunner.vision.display.IssueKind;

/** Replaces a line with "null", alone or among other words. The fault is that word. */
record NullValueRule(Dice dice, DrawnWidgets widgets) implements Rule {
    private static final List<String> SPELLINGS = List.of("null", "null", "null", "NULL", "NULL", "Null");
    private static final List<String> RHYMES = List.of(
            "full", "full", "full", "Full", "Full", "FULL", "pull", "Pull", "PULL", "fully", "dull", "bull", "hull",
            "skull");
    private static final List<String> JOINTS = List.of(" ", " ", ": ", ", ", " (", " - ", " @");

    @Override
    public Optional<DrawnFault> draw(Sheet sheet) {
        return sheet.pick(dice, target -> target.form() == FaultSite.Form.TEXT)
                .flatMap(target -> replace(sheet, target, dice.oneOf(SPELLINGS)))
                .map(word -> new DrawnFault(IssueKind.NULL_VALUE, word));
    }

    /** Writes a word that differs from "null" in a letter or two, in the very same way. It is no fault. */
    void drawDecoy(Sheet sheet) {
        String word = dice.chance(0.7) ? dice.oneOf(RHYMES) : widgets.phrases().nearlyNull();
        sheet.pick(dice, target -> target.form() == FaultSite.Form.TEXT)
                .flatMap(target -> replace(sheet, target, word))
                .ifPresent(sheet.decoys::add);
    }

    private Optional<Box> replace(Sheet sheet, FaultSite target, String word) {
        Box ink = target.ink();

        String before = dice.chance(0.3) ? widgets.phrases().word() + dice.oneOf(JOINTS) : "";
        String after = before.endsWith("(")
                ? ")"
                : dice.chance(0.25) ? dice.oneOf(JOINTS) + widgets.phrases().word() : "";
        String text = before + word + after;
        Font font = widgets.supplies().font(dice, text, Math.max(11 * sheet.dp, ink.height() * dice.between(1, 1.35)));
        double baseline = ink.centreY() + font.getSize2D() * 0.36;
        Box whole = sheet.measure(text, font, ink.left(), baseline);
        boolean hitsOthers = sheet.targets.stream()
                .anyMatch(other -> !other.equals(target) && other.ink().overlaps(whole));
        if (whole.right() > target.view().right() + 4 * sheet.dp || hitsOthers || !sheet.claim(whole.union(ink))) {
            return Optional.empty();
        }
        sheet.fill(ink.grown(2, 2), target.background());
        Color colour = dice.chance(0.7) ? target.foreground() : dice.against(target.background(), 70);
        sheet.write(text, font, colour, ink.left(), baseline);
        double start = ink.left()
                + font.getStringBounds(before, sheet.pen.getFontRenderContext()).getWidth();
        int padding = (int) Math.round(font.getSize2D() * 0.15);
        return Optional.of(sheet.measure(word, font, start, baseline).grown(padding, padding));
    }
}
