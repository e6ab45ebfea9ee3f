package showrunner.vision.display;

import showrunner.vision.Box;

/**
 * A patch that the network marked.
 *
 * @param strength the mean logit of its stronger half
 * @param cells how many cells of the score map it covers
 */
record Mark(Box box, double strength, int cells) {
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
