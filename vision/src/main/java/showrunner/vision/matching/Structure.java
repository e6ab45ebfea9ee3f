package showrunner.vision.matching;

import showrunner.vision.Luma;
import showrunner.vision.Ssim;

/** The SSIM of two thumbnails, where each band may slide a little, since devices differ in the height of their bars. */
final class Structure {
    private static final int[] SLIDES = {0, -1, 1, -2, 2, -3, 3, -4, 4, -6, 6, -8, 8};
    private static final double COST_OF_SLIDING_A_ROW = 0.02;

    /** Two plain blocks agree on any two screens, so they count for little. */
    private static final double WEIGHT_OF_PLAIN = 0.12;

    private static final double VARIANCE_OF_CONTENT = 60;

    private Structure() {}

    /** From 0 to 1; 0 for a portrait against a landscape. */
    static double similarity(Luma frame, Luma screen) {
        if (frame.width() != screen.width()) {
            return 0;
        }
        double sum = 0;
        double weights = 0;
        for (int y = Ssim.BLOCK; y + 2 * Ssim.BLOCK <= frame.height(); y += Ssim.BLOCK) {
            Band level = band(frame, screen, y, 0);
            double best = level.similarity;
            for (int i = 1; i < SLIDES.length && best < 1 - COST_OF_SLIDING_A_ROW * Math.abs(SLIDES[i]); i++) {
                best = Math.max(
                        best,
                        band(frame, screen, y, SLIDES[i]).similarity - COST_OF_SLIDING_A_ROW * Math.abs(SLIDES[i]));
            }
            sum += best * level.weight;
            weights += level.weight;
        }
        return Math.max(0, sum / weights);
    }

    private static Band band(Luma frame, Luma screen, int y, int slide) {
        double sum = 0;
        double weights = 0;
        for (int x = 0; x + Ssim.BLOCK <= frame.width(); x += Ssim.BLOCK) {
            Ssim.Block block = Ssim.at(frame, screen, x, y, slide);
            double weight = WEIGHT_OF_PLAIN + block.variance() / (block.variance() + VARIANCE_OF_CONTENT);
            sum += weight * block.similarity();
            weights += weight;
        }
        return new Band(sum / weights, weights);
    }

    private record Band(double similarity, double weight) {}
}
