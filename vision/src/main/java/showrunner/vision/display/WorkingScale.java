package showrunner.vision.display;

import java.util.ArrayList;
import java.util.List;
import showrunner.vision.Luma;

/** Chooses how to scale a screenshot so that its text has the size that the network learned. */
final class WorkingScale {
    /** The least ratio of a phone's long side to its short one. A tablet's is at most 1.6. */
    static final double SQUATTEST_PHONE = 1.62;

    private static final double PHONE_WIDTH = 448;
    private static final double WIDEST_TABLET = 900;
    private static final double USUAL_LINE_HEIGHT = 9.5;
    private static final double MOST_PIXELS = 3_000_000;
    private static final double MOST_ENLARGEMENT = 2;
    private static final int STRIP = 48;

    private WorkingScale() {}

    static double of(Luma screen) {
        int shortSide = Math.min(screen.width(), screen.height());
        double scale = PHONE_WIDTH / shortSide;
        if (Math.max(screen.width(), screen.height()) < SQUATTEST_PHONE * shortSide) {
            // A tablet, or a part of a phone's screen: only the text tells.
            double largest = Math.min(1, WIDEST_TABLET / shortSide);
            scale = Math.max(
                    scale, Math.min(largest, largest * USUAL_LINE_HEIGHT / lineHeight(screen.scaled(largest))));
        }
        return Math.min(
                Math.min(scale, MOST_ENLARGEMENT),
                Math.sqrt(MOST_PIXELS / screen.bounds().area()));
    }

    /** The median height of the runs of rows that cross several strokes; infinite where there is hardly any text. */
    private static double lineHeight(Luma screen) {
        List<Integer> heights = new ArrayList<>();
        for (int left = 0; left + STRIP < screen.width(); left += STRIP) {
            int run = 0;
            for (int y = 0; y < screen.height(); y++) {
                int steps = 0;
                for (int x = left; x < left + STRIP; x++) {
                    steps += Math.abs(screen.at(x + 1, y) - screen.at(x, y)) > 40 ? 1 : 0;
                }
                if (steps < 6 && run >= 5) {
                    heights.add(run);
                }
                run = steps < 6 ? 0 : run + 1;
            }
        }
        return heights.size() < 4
                ? Double.POSITIVE_INFINITY
                : heights.stream().sorted().toList().get(heights.size() / 2);
    }
}
