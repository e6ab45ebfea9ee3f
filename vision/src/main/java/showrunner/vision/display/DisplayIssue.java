package showrunner.vision.display;

import showrunner.vision.Box;

/**
 * Something that looks wrong on a screen.
 *
 * @param box in the screenshot's pixels
 * @param confidence from 0 to 1: fitted on a few apps kept out of training, and too high on others
 */
public record DisplayIssue(IssueKind kind, Box box, double confidence) {
    /** From this confidence an issue is worth showing to a person. */
    public static final double LIKELY = 0.5;

    /** From this confidence an issue is seldom a false alarm. */
    public static final double TRUSTED = 0.95;

    /** The same issue after evidence that multiplies its odds. */
    DisplayIssue weighed(double factor) {
        return new DisplayIssue(kind, box, confidence * factor / (confidence * factor + 1 - confidence));
    }
}
