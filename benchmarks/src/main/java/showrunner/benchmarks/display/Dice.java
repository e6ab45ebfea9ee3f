package showrunner.benchmarks.display;

import java.awt.Color;
import java.util.List;
import java.util.Random;
import showrunner.vision.Luma;

/** The generator's seeded choices. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        random = new Random(seed);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    double between(double low, double high) {
        return low + random.nextDouble() * (high - low);
    }

    double sign() {
        return random.nextBoolean() ? 1 : -1;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    Color colour() {
        return Color.getHSBColor(random.nextFloat(), chance(0.4) ? 0 : random.nextFloat(), random.nextFloat());
    }

    /** Mostly near white or near black, as the backgrounds of apps are. */
    Color background() {
        float brightness = (float) (chance(0.7) ? between(0.92, 1) : between(0, 0.25));
        return chance(0.2) ? colour() : Color.getHSBColor(random.nextFloat(), (float) between(0, 0.06), brightness);
    }

    /** A colour whose brightness differs from the background's by at least {@code least}, which is below 128. */
    Color against(Color background, int least) {
        while (true) {
            Color colour = chance(0.35) ? oneOf(List.of(Color.BLACK, Color.WHITE, Color.DARK_GRAY)) : colour();
            if (Math.abs(Luma.brightness(colour.getRGB()) - Luma.brightness(background.getRGB())) >= least) {
                return colour;
            }
        }
    }

    /** A slightly lighter or darker shade. */
    Color near(Color colour) {
        int step = (int) between(6, 45) * (Luma.brightness(colour.getRGB()) > 128 ? -1 : 1);
        return new Color(
                clamp(colour.getRed() + step), clamp(colour.getGreen() + step), clamp(colour.getBlue() + step));
    }

    private static int clamp(int channel) {
        return Math.max(0, Math.min(255, channel));
    }
}
