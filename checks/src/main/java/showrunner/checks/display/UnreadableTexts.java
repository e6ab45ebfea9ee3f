package showrunner.checks.display;

import java.awt.image.BufferedImage;
import java.util.List;
import showrunner.device.Node;
import showrunner.vision.Box;
import showrunner.vision.Luma;
import showrunner.vision.display.Contrast;

/** Finds the texts that are drawn in nearly the colour of their background. */
final class UnreadableTexts {
    /** Far below the 4.5 that accessibility asks for: pale text is a matter of taste, and this cannot be read. */
    private static final double READABLE_FROM = 1.25;

    private static final int LEAST_STEP = 3;
    private static final int FEWEST_LETTERS = 4;

    private UnreadableTexts() {}

    static List<Node> in(BufferedImage picture, Luma luma, List<Node> windows) {
        return windows.stream()
                .flatMap(Node::tree)
                .filter(node -> node.has(Node.Flag.ENABLED)
                        && !node.has(Node.Flag.EDITABLE)
                        && node.children().isEmpty())
                .filter(node -> letters(node) >= FEWEST_LETTERS)
                .filter(node -> {
                    Box box = DisplayElements.box(node).intersection(luma.bounds());
                    return Contrast.within(picture, box) < READABLE_FROM && showsStrokes(luma, box);
                })
                .toList();
    }

    private static long letters(Node node) {
        return node.text().codePoints().filter(Character::isLetterOrDigit).count();
    }

    /** A text that is hidden, or scrolled out of its view, leaves a plain box, and that is often by design. */
    private static boolean showsStrokes(Luma luma, Box box) {
        int busyRows = 0;
        for (int y = box.top(); y < box.bottom(); y++) {
            int steps = 0;
            for (int x = box.left() + 1; x < box.right(); x++) {
                steps += Math.abs(luma.at(x, y) - luma.at(x - 1, y)) >= LEAST_STEP ? 1 : 0;
            }
            busyRows += steps >= 2 * FEWEST_LETTERS ? 1 : 0;
        }
        return busyRows >= Math.max(4, Math.min(luma.width(), luma.height()) / 80);
    }
}
