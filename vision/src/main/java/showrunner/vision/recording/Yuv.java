package showrunner.vision.recording;

import java.awt.image.BufferedImage;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.model.Picture;

/** Turns a decoded 4:2:0 picture into upright RGB. A large one is halved on the way, which saves most of the work. */
final class Yuv {
    private static final int LARGE_PIXELS = 1_000_000;

    private Yuv() {}

    static BufferedImage toRgb(Picture picture, Mp4Outline outline) {
        int step = outline.width() * outline.height() > LARGE_PIXELS ? 2 : 1;
        int width = outline.width() / step;
        int height = outline.height() / step;
        boolean sideways = outline.quarterTurns() % 2 == 1;
        VUIParameters video = outline.coding().vuiParams;
        boolean fullRange = video != null && video.videoFullRangeFlag;
        byte[] luma = picture.getPlaneData(0);
        int stride = picture.getWidth();
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int at = (y * stride + x) * step;
                // The library's samples are signed: 128 below their value.
                int level = 128
                        + (step == 1
                                ? luma[at]
                                : (luma[at] + luma[at + 1] + luma[at + stride] + luma[at + stride + 1]) >> 2);
                int chroma = y * step / 2 * (stride / 2) + x * step / 2;
                int rgb = rgb(
                        fullRange ? level : (level - 16) * 255 / 219,
                        picture.getPlaneData(1)[chroma],
                        picture.getPlaneData(2)[chroma]);
                pixels[turned(x, y, width, height, outline.quarterTurns())] = rgb;
            }
        }
        var image = new BufferedImage(sideways ? height : width, sideways ? width : height, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
        return image;
    }

    private static int turned(int x, int y, int width, int height, int quarterTurns) {
        return switch (quarterTurns) {
            case 1 -> x * height + height - 1 - y;
            case 2 -> (height - 1 - y) * width + width - 1 - x;
            case 3 -> (width - 1 - x) * height + y;
            default -> y * width + x;
        };
    }

    /** BT.601, in 256ths. */
    private static int rgb(int level, int blue, int red) {
        return clamp(level + (409 * red >> 8)) << 16
                | clamp(level - ((100 * blue + 208 * red) >> 8)) << 8
                | clamp(level + (516 * blue >> 8));
    }

    private static int clamp(int channel) {
        return Math.max(0, Math.min(255, channel));
    }
}
