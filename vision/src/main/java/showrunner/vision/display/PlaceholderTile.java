package showrunner.vision.display;

import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Finds the plain tile on which a placeholder's sign is centred: that is where the image should have been. */
final class PlaceholderTile {
    private static final int TOLERANCE = 3;

    private final Luma picture;
    private final int ground;

    private PlaceholderTile(Luma picture, int ground) {
        this.picture = picture;
        this.ground = ground;
    }

    /** The sign itself, if it is on no tile. */
    static Box around(Luma picture, Box sign) {
        Box ring = sign.grown(2, 2).intersection(picture.bounds());
        if (ring.area() == 0) {
            return sign;
        }
        var finder = new PlaceholderTile(picture, picture.at(ring.left(), ring.centreY()));
        int left = finder.reach(ring.left(), ring.centreY(), -1, 0);
        int right = finder.reach(ring.right() - 1, ring.centreY(), 1, 0);
        int up = finder.reach(ring.centreX(), ring.top(), 0, -1);
        // Beside the sign, since a caption may stand below it.
        int down = Math.max(
                finder.reach(ring.centreX(), ring.bottom() - 1, 0, 1),
                finder.reach(ring.left() - left / 2, ring.bottom() - 1, 0, 1));
        var tile = new Box(
                ring.left() - left + 1,
                ring.top() - up + 1,
                ring.right() + right - 1,
                ring.bottom() + Math.min(down, up + 4) - 1);
        boolean centred = Math.abs(left - right) <= 6 + tile.width() / 12 && down >= up / 3;
        return centred && tile.height() <= 8 * sign.height() && finder.endsAt(tile) ? tile.union(sign) : sign;
    }

    private int reach(int x, int y, int stepX, int stepY) {
        int steps = 0;
        while (isGround(x + steps * stepX, y + steps * stepY)) {
            steps++;
        }
        return steps;
    }

    private boolean endsAt(Box tile) {
        int beyond = 0;
        int probes = 0;
        for (int tenth = 1; tenth < 10; tenth++) {
            int x = tile.left() + tile.width() * tenth / 10;
            int y = tile.top() + tile.height() * tenth / 10;
            beyond += (isGround(x, tile.top() - 2) ? 1 : 0)
                    + (isGround(tile.left() - 2, y) ? 1 : 0)
                    + (isGround(tile.right() + 1, y) ? 1 : 0);
            probes += 3;
        }
        return beyond <= probes / 5;
    }

    private boolean isGround(int x, int y) {
        return x >= 0
                && y >= 0
                && x < picture.width()
                && y < picture.height()
                && Math.abs(picture.at(x, y) - ground) <= TOLERANCE;
    }
}
