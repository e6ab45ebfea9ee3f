package showrunner.vision.display;

import java.awt.image.BufferedImage;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** The contrast ratio of the Web Content Accessibility Guidelines, measured on a screenshot. */
public final class Contrast {
    private static final double FLARE = 0.05;

    private Contrast() {}

    /** The ratio between the lightest and the darkest pixel in the box: from 1, where it is plain, to 21. */
    public static double within(BufferedImage screenshot, Box box) {
        Box inside = box.intersection(new Box(0, 0, screenshot.getWidth(), screenshot.getHeight()));
        if (inside.area() == 0) {
            return 1;
        }
        int darkest = screenshot.getRGB(inside.left(), inside.top());
        int lightest = darkest;
        int[] row = new int[inside.width()];
        for (int y = inside.top(); y < inside.bottom(); y++) {
            screenshot.getRGB(inside.left(), y, row.length, 1, row, 0, row.length);
            for (int rgb : row) {
                darkest = Luma.brightness(rgb) < Luma.brightness(darkest) ? rgb : darkest;
                lightest = Luma.brightness(rgb) > Luma.brightness(lightest) ? rgb : lightest;
            }
        }
        double ratio = (luminance(lightest) + FLARE) / (luminance(darkest) + FLARE);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int rgb) {
        return 0.2126 * linear(rgb >> 16 & 255) + 0.7152 * linear(rgb >> 8 & 255) + 0.0722 * linear(rgb & 255);
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
