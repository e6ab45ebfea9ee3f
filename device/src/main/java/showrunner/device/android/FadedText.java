package showrunner.device.android;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import showrunner.device.Bounds;

/** Tells the grey in which Android draws a hint from the ink of a field's content. */
public final class FadedText {
    /** Android's themes draw a hint with up to 60% of full ink, and content with 87% or more. */
    private static final double MOST_INK = 0.66;

    private static final int MOST_COLOUR = 24;
    private static final int LEAST_DIFFERENCE = 32;
    private static final int LIGHT = 200;
    private static final int DARK = 80;

    private FadedText() {}

    /** False when in doubt, as on a coloured background. */
    public static boolean isIn(BufferedImage picture, Bounds field) {
        // The middle holds the text, and neither the underline nor the frame.
        int margin = field.height() / 4;
        Bounds band = new Bounds(field.left(), field.top() + margin, field.right(), field.bottom() - margin)
                .intersect(new Bounds(0, 0, picture.getWidth(), picture.getHeight()));
        if (band.area() == 0) {
            return false;
        }
        List<Integer> commonestFirst = Arrays.stream(
                        picture.getRGB(band.left(), band.top(), band.width(), band.height(), null, 0, band.width()))
                .boxed()
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
        int paper = level(commonestFirst.get(0));
        if (paper > DARK && paper < LIGHT) {
            return false;
        }
        int fullInk = Math.max(paper, 255 - paper);
        return commonestFirst.stream()
                .filter(colour -> Math.abs(level(colour) - paper) >= LEAST_DIFFERENCE)
                .findFirst()
                .filter(ink -> isGrey(ink) && Math.abs(level(ink) - paper) <= MOST_INK * fullInk)
                .isPresent();
    }

    private static boolean isGrey(int colour) {
        var channels = channels(colour).summaryStatistics();
        return channels.getMax() - channels.getMin() <= MOST_COLOUR;
    }

    private static int level(int colour) {
        return channels(colour).sum() / 3;
    }

    private static IntStream channels(int colour) {
        return IntStream.of(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff);
    }
}
