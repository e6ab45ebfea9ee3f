package showrunner.benchmarks.display;

import showrunner.vision.Box;
import showrunner.vision.display.IssueKind;

/**
 * A fault that was put on a screen.
 *
 * @param box what a detector should report
 * @param evidence the part of it that the network learns to mark
 */
record DrawnFault(IssueKind kind, Box box, Box evidence) {
    DrawnFault(IssueKind kind, Box box) {
        this(kind, box, box);
    }
}
