package showrunner.vision.display;

import java.util.Optional;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Tells a blurred screen by its edges: a sharp one makes most of its change within one pixel. */
final class Sharpness {
    private static final double MEASURED_WIDTH = 640;
    private static final int TILE = 16;
    private static final int LEAST_CONTRAST = 24;
    private static final double SHARP_STEP = 0.5;
    private static final int FEWEST_TILES = 12;
    private static final double MOST_SHARP_SHARE = 0.06;

    private Sharpness() {}

    /** The system's bars are left out, since they stay sharp when the app is not. */
    static Optional<DisplayIssue> ofWholeScreen(Luma screen) {
        Luma picture = screen.scaled(Math.min(1, MEASURED_WIDTH / Math.min(screen.width(), screen.height())));
        Count count = count(picture, new Box(0, picture.height() / 18, picture.width(), picture.height() * 23 / 25));
        if (count.withEdges < FEWEST_TILES || count.sharp > MOST_SHARP_SHARE * count.withEdges) {
            return Optional.empty();
        }
        // Some sharp edges may be a few controls on a picture that is blurred by design.
        double confidence = count.sharp > 2 ? 0.55 : count.withEdges < 3 * FEWEST_TILES ? 0.8 : 0.97;
        return Optional.of(new DisplayIssue(IssueKind.BLURRED, screen.bounds(), confidence));
    }

    static boolean isMostlySoft(Luma picture, Box area) {
        Count count = count(picture, area.intersection(picture.bounds()));
        return count.sharp <= 0.2 * count.withEdges;
    }

    private static Count count(Luma picture, Box area) {
        int withEdges = 0;
        int sharp = 0;
        for (int top = area.top(); top + TILE < area.bottom(); top += TILE) {
            for (int left = area.left(); left + TILE < area.right(); left += TILE) {
                int darkest = 255;
                int lightest = 0;
                int step = 0;
                for (int y = top; y < top + TILE; y++) {
                    for (int x = left; x < left + TILE; x++) {
                        int here = picture.at(x, y);
                        darkest = Math.min(darkest, here);
                        lightest = Math.max(lightest, here);
                        if (x > left && y > top) {
                            step = Math.max(
                                    step,
                                    Math.max(
                                            Math.abs(here - picture.at(x - 1, y)),
                                            Math.abs(here - picture.at(x, y - 1))));
                        }
                    }
                }
                if (lightest - darkest >= LEAST_CONTRAST) {
                    withEdges++;
                    sharp += step >= SHARP_STEP * (lightest - darkest) ? 1 : 0;
                }
            }
        }
        return new Count(withEdges, sharp);
    }

    private record Count(int withEdges, int sharp) {}
}
