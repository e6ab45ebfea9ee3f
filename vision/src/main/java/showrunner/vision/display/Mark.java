package showrunner.vision.display;

import showrunner.vision.Box;

/**
 * A patch that the network marked.
 *
 * @param strength the mean logit of its stronger half
 * @param cells how many cells of the score map it covers
 */
record Mark(Box box, double strength, int cells) {
    private static final int MOST_TELLING_CELLS = 60;

    /** Grows with strength and size. A larger mark is surer only up to that of a short word. */
    double evidence() {
        return strength + Math.log(Math.min(cells, MOST_TELLING_CELLS));
    }

    Mark joined(Mark other) {
        return new Mark(
                box.union(other.box),
                (strength * cells + other.strength * other.cells) / (cells + other.cells),
                cells + other.cells);
    }

    Mark movedTo(Box other) {
        return new Mark(other, strength, cells);
    }
}
