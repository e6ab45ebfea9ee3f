package showrunner.vision.matching;

import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/**
 * What is kept of a screen to recognise it: a thumbnail for its structure, and its keypoints.
 *
 * @param area the picture in which the keypoints lie
 */
record Signature(Luma thumbnail, Box area, List<Keypoint> keypoints) {
    private static final double SHORT_SIDE = 320;
    private static final double LONGEST_SIDE = 1000;
    private static final int THUMBNAIL_SHORT_SIDE = 96;
    private static final int THUMBNAIL_LONG_SIDE = 176;

    private static final int BLACK = 16;

    /** So many may be shared by chance. */
    static final double FEW_KEYPOINTS = 12;

    /** Below this share of the height there may be a keyboard, which is the same in every app. */
    private static final double ABOVE_KEYBOARD = 0.58;

    /** The system's bars look the same in every app. */
    private static final double STATUS_BAR = 0.035;

    private static final double NAVIGATION_BAR = 0.065;

    /** @param zoom enlarges the picture for its keypoints, to make up for a device with smaller text */
    static Signature of(Luma screen, double zoom) {
        double scale = Math.min(
                SHORT_SIDE / Math.min(screen.width(), screen.height()),
                LONGEST_SIDE / Math.max(screen.width(), screen.height()));
        Luma picture = screen.scaled(scale * zoom);
        Luma smooth = smoothed(picture);
        List<Keypoint> keypoints = keypointsBelow((int) (picture.height() * STATUS_BAR), smooth);
        if (aboveKeyboard(keypoints, picture.bounds()) < FEW_KEYPOINTS) {
            // All that an empty screen shows may be its title, at the very top where there is no status bar.
            keypoints = keypointsBelow(0, smooth);
        }
        Luma thumbnail = picture.width() > picture.height()
                ? picture.resized(THUMBNAIL_LONG_SIDE, THUMBNAIL_SHORT_SIDE)
                : picture.resized(THUMBNAIL_SHORT_SIDE, THUMBNAIL_LONG_SIDE);
        return new Signature(withOneBlack(thumbnail), picture.bounds(), keypoints);
    }

    static long aboveKeyboard(List<Keypoint> keypoints, Box area) {
        return keypoints.stream()
                .filter(point -> point.y() < ABOVE_KEYBOARD * area.height())
                .count();
    }

    private static List<Keypoint> keypointsBelow(int top, Luma smooth) {
        var content = new Box(0, top, smooth.width(), (int) (smooth.height() * (1 - NAVIGATION_BAR)));
        return Corners.in(smooth, content).stream()
                .map(corner -> Keypoint.describe(smooth, corner.x(), corner.y()))
                .toList();
    }

    /** A GIF's black is a few levels off, and SSIM compares levels by their ratio. */
    private static Luma withOneBlack(Luma picture) {
        byte[] pixels = picture.bytes();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (byte) Math.max(BLACK, pixels[i] & 255);
        }
        return Luma.of(picture.width(), picture.height(), pixels, picture.width());
    }

    /** Takes away a GIF's dithering, and the difference between a sharp screenshot and an enlarged frame. */
    private static Luma smoothed(Luma picture) {
        int width = picture.width();
        byte[] pixels = picture.bytes();
        for (int y = 1; y < picture.height() - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                pixels[y * width + x] =
                        (byte) ((row(picture, x, y - 1) + 2 * row(picture, x, y) + row(picture, x, y + 1)) / 16);
            }
        }
        return Luma.of(width, picture.height(), pixels, width);
    }

    private static int row(Luma picture, int x, int y) {
        return picture.at(x - 1, y) + 2 * picture.at(x, y) + picture.at(x + 1, y);
    }
}
