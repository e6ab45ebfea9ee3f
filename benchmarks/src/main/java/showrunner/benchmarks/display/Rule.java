package showrunner.benchmarks.display;

import java.util.Map;
import java.util.Optional;
import showrunner.vision.display.IssueKind;

/** A way to break a screen. */
interface Rule {
    /** Draws one fault; empty, with the picture unchanged, when the place it chose does not suit. */
    Optional<DrawnFault> draw(Sheet sheet);

    /** Draws one fault and notes it on the sheet; false when a few tries find no place. */
    default boolean applyTo(Sheet sheet) {
        for (int attempt = 0; attempt < 5; attempt++) {
            Optional<DrawnFault> fault = draw(sheet);
            if (fault.isPresent()) {
                return sheet.faults.add(fault.get());
            }
        }
        return false;
    }

    static Map<IssueKind, Rule> all(Dice dice, DrawnWidgets widgets) {
        return Map.of(
                IssueKind.OCCLUSION, new OcclusionRule(dice, widgets),
                IssueKind.TEXT_OVERLAP, new TextOverlapRule(dice, widgets),
                IssueKind.MISSING_IMAGE, new MissingImageRule(dice, widgets),
                IssueKind.NULL_VALUE, new NullValueRule(dice, widgets),
                IssueKind.BLURRED, new BlurRule(dice));
    }
}
