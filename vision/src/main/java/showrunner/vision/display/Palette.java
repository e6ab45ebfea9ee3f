package showrunner.vision.display;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import showrunner.vision.Box;

/** Tells artwork from a placeholder by its colours. The network sees grey, in which any drawn landscape looks like one. */
final class Palette {
    private static final int SAMPLES_A_SIDE = 40;
    private static final int VIVID_FROM = 48;
    private static final int SAME_COLOUR_WITHIN = 70;
    private static final double LEAST_SHARE = 0.025;
    private static final double TINTED = 0.05;
    private static final double ARTWORK = 0.001;

    private Palette() {}

    /** The factor by which the vivid colours in and around the box change the odds that it is a placeholder. */
    static double oddsOfPlaceholder(BufferedImage screenshot, Box box) {
        Box area = box.grown(box.width() / 8, box.height() / 8)
                .intersection(new Box(0, 0, screenshot.getWidth(), screenshot.getHeight()));
        List<Integer> vivid = new ArrayList<>();
        for (int row = 0; row < SAMPLES_A_SIDE; row++) {
            for (int column = 0; column < SAMPLES_A_SIDE; column++) {
                int rgb = screenshot.getRGB(
                        area.left() + column * area.width() / SAMPLES_A_SIDE,
                        area.top() + row * area.height() / SAMPLES_A_SIDE);
                if (chroma(rgb) >= VIVID_FROM) {
                    vivid.add(rgb);
                }
            }
        }
        int colours = 0;
        while (!vivid.isEmpty()) {
            int before = vivid.size();
            int seed = vivid.get(before / 2);
            vivid.removeIf(rgb -> distance(rgb, seed) <= SAME_COLOUR_WITHIN);
            colours += before - vivid.size() >= LEAST_SHARE * SAMPLES_A_SIDE * SAMPLES_A_SIDE ? 1 : 0;
        }
        return colours > 2 ? ARTWORK : colours == 2 ? TINTED : 1;
    }

    private static int chroma(int rgb) {
        int red = rgb >> 16 & 255;
        int green = rgb >> 8 & 255;
        int blue = rgb & 255;
        return Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += Math.abs((one >> shift & 255) - (other >> shift & 255));
        }
        return sum;
    }
}
