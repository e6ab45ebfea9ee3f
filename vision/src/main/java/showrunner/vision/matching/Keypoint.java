package showrunner.vision.matching;

import java.util.Random;
import showrunner.vision.Luma;

/**
 * A corner, described by comparing fixed pairs of pixels around it, as ORB does. It differs from ORB where screens
 * differ from photographs: it is not turned, a pair on plain ground sets no bit, and light on dark equals dark on light.
 * BoofCV's BRIEF lacks the last: with their colours inverted, it recognised none of 59 real screens, and this all 59.
 */
record Keypoint(int x, int y, long firstAbove, long secondAbove, long firstBelow, long secondBelow) {
    private static final int REACH_ACROSS = 13;
    private static final int REACH_DOWN = 8;
    private static final int PAIRS = 2 * Long.SIZE;
    private static final int[] OFFSETS = offsets();

    static Keypoint describe(Luma smooth, int x, int y) {
        int[] samples = new int[2 * PAIRS];
        int darkest = 255;
        int lightest = 0;
        int sum = 0;
        for (int i = 0; i < samples.length; i++) {
            int column = Math.max(0, Math.min(smooth.width() - 1, x + OFFSETS[2 * i]));
            samples[i] = smooth.at(column, Math.max(0, Math.min(smooth.height() - 1, y + OFFSETS[2 * i + 1])));
            darkest = Math.min(darkest, samples[i]);
            lightest = Math.max(lightest, samples[i]);
            sum += samples[i];
        }
        int polarity = 2 * sum > (darkest + lightest) * samples.length ? -1 : 1;
        int margin = (lightest - darkest) / 6;
        long[] bits = new long[4];
        for (int pair = 0; pair < PAIRS; pair++) {
            int difference = polarity * (samples[2 * pair] - samples[2 * pair + 1]);
            if (Math.abs(difference) > margin) {
                bits[pair / Long.SIZE + (difference > 0 ? 0 : 2)] |= 1L << pair % Long.SIZE;
            }
        }
        return new Keypoint(x, y, bits[0], bits[1], bits[2], bits[3]);
    }

    /** The share of both descriptions' bits that only one of them has: 0 for equal ones. */
    float distance(Keypoint other) {
        int differing = Long.bitCount(firstAbove ^ other.firstAbove)
                + Long.bitCount(secondAbove ^ other.secondAbove)
                + Long.bitCount(firstBelow ^ other.firstBelow)
                + Long.bitCount(secondBelow ^ other.secondBelow);
        return (differing + 1f) / (bits() + other.bits() + 1);
    }

    private int bits() {
        return Long.bitCount(firstAbove | firstBelow) + Long.bitCount(secondAbove | secondBelow);
    }

    /** The patch is wider than high, as words are. */
    private static int[] offsets() {
        var random = new Random(1);
        int[] offsets = new int[4 * PAIRS];
        for (int i = 0; i < offsets.length; i++) {
            int reach = i % 2 == 0 ? REACH_ACROSS : REACH_DOWN;
            offsets[i] = (int) Math.max(-reach, Math.min(reach, Math.round(random.nextGaussian() * reach / 2)));
        }
        return offsets;
    }
}
