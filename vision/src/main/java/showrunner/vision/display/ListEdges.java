package showrunner.vision.display;

import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Recognises, from pixels alone, a row that is cut by the edge of its list or by a window. */
final class ListEdges {
    private static final double LEAST_SPAN = 0.74;
    private static final int LEAST_STEP = 4;
    private static final int MARGIN = 3;

    private ListEdges() {}

    /** Whether the picture ends at the box, or a straight edge through it runs across most of the picture. */
    static boolean cut(Luma picture, Box box) {
        if (box.top() <= MARGIN || box.bottom() >= picture.height() - MARGIN) {
            return true;
        }
        for (int y = box.top() + 1; y < box.bottom(); y++) {
            int stepping = 0;
            for (int x = 0; x < picture.width(); x++) {
                stepping +=
                        Math.abs(picture.at(x, y + 1) - picture.at(x, y - 1)) >= LEAST_STEP && isLevel(picture, x, y)
                                ? 1
                                : 0;
            }
            if (stepping >= LEAST_SPAN * picture.width()) {
                return true;
            }
        }
        return false;
    }

    /** One side of a bar's edge is plain; both sides of a row of letters are busy. */
    private static boolean isLevel(Luma picture, int x, int y) {
        int beside = Math.max(0, x - 2);
        return Math.abs(picture.at(x, y + 1) - picture.at(beside, y + 1)) <= 2
                || Math.abs(picture.at(x, y - 1) - picture.at(beside, y - 1)) <= 2;
    }
}
