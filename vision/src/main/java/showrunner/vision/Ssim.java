package showrunner.vision;

/** The structural similarity (SSIM) of two pictures' luminance, block by block. */
public final class Ssim {
    public static final int BLOCK = 8;
    private static final double LUMINANCE_FLOOR = 6.5;
    private static final double CONTRAST_FLOOR = 58.5;

    private Ssim() {}

    /**
     * One block against another.
     *
     * @param similarity 1 for equal blocks, about 0 for unrelated ones
     * @param variance the sum of both blocks' variances: how much there is to compare
     */
    public record Block(double similarity, double variance) {}

    /** Compares the block of {@code a} at x and y with the block of {@code b} that lies {@code lower} rows further down. */
    public static Block at(Luma a, Luma b, int x, int y, int lower) {
        int sumA = 0;
        int sumB = 0;
        int squares = 0;
        int products = 0;
        for (int row = y; row < y + BLOCK; row++) {
            for (int column = x; column < x + BLOCK; column++) {
                int p = a.at(column, row);
                int q = b.at(column, row + lower);
                sumA += p;
                sumB += q;
                squares += p * p + q * q;
                products += p * q;
            }
        }
        double count = BLOCK * BLOCK;
        double meanA = sumA / count;
        double meanB = sumB / count;
        double variance = squares / count - meanA * meanA - meanB * meanB;
        double covariance = products / count - meanA * meanB;
        double luminance = (2 * meanA * meanB + LUMINANCE_FLOOR) / (meanA * meanA + meanB * meanB + LUMINANCE_FLOOR);
        return new Block(luminance * (2 * covariance + CONTRAST_FLOOR) / (variance + CONTRAST_FLOOR), variance);
    }

    /** The similarity of each block of two pictures of one size, row by row. */
    public static float[] blocks(Luma a, Luma b) {
        int columns = a.width() / BLOCK;
        float[] blocks = new float[columns * (a.height() / BLOCK)];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = (float)
                    at(a, b, i % columns * BLOCK, i / columns * BLOCK, 0).similarity();
        }
        return blocks;
    }
}
