package showrunner.vision.display;

import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Recognises, from pixels alone, a row that is cut by the edge of its list or by a window. */
final class ListEdges {
    private static final double LEAST_SPAN = 0.74;
    private static final int LEAST_STEP = 4;
    private static final int MARGIN = 3;
    private static final int SIDE = 4;

    /** Android's navigation bar with buttons, at the working scale. It may have the list's own colour. */
    private static final int BUTTON_BAR = 55;

    /** The bar for gestures has another height on each make of phone. */
    private static final int HIGHEST_GESTURE_BAR = 28;

    private ListEdges() {}

    /** Whether the picture or the app ends at the box, or a straight edge through it runs across most of the picture. */
    static boolean cut(Luma picture, Box box) {
        if (box.top() <= MARGIN || box.bottom() >= picture.height() - MARGIN || atNavigationBar(picture, box)) {
            return true;
        }
        for (int y = box.top() + 1; y < box.bottom(); y++) {
            // A card of the bar's own colour hides its edge, except in the margins.
            boolean atBothSides = stepping(picture, y, 0, SIDE) == SIDE
                    && stepping(picture, y, picture.width() - SIDE, picture.width()) == SIDE;
            if (atBothSides || stepping(picture, y, 0, picture.width()) >= LEAST_SPAN * picture.width()) {
                return true;
            }
        }
        return false;
    }

    /** At how many columns an edge runs along the row. */
    private static int stepping(Luma picture, int y, int left, int right) {
        int columns = 0;
        for (int x = left; x < right; x++) {
            columns += Math.abs(picture.at(x, y + 1) - picture.at(x, y - 1)) >= LEAST_STEP && isLevel(picture, x, y)
                    ? 1
                    : 0;
        }
        return columns;
    }

    private static boolean atNavigationBar(Luma picture, Box box) {
        int buttons = picture.height() - BUTTON_BAR;
        return picture.height() >= WorkingScale.SQUATTEST_PHONE * picture.width()
                && (box.bottom() > picture.height() - HIGHEST_GESTURE_BAR
                        || (box.top() < buttons && buttons < box.bottom()));
    }

    /** One side of a bar's edge is plain; both sides of a row of letters are busy. */
    private static boolean isLevel(Luma picture, int x, int y) {
        int beside = Math.max(0, x - 2);
        return Math.abs(picture.at(x, y + 1) - picture.at(beside, y + 1)) <= 2
                || Math.abs(picture.at(x, y - 1) - picture.at(beside, y - 1)) <= 2;
    }
}
