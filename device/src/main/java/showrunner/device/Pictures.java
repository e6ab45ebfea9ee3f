package showrunner.device;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import showrunner.vision.Images;

/** Screenshots at the size and in the format in which they are sent to a model. */
public final class Pictures {
    /** A side at which a phone's small print is still legible, and which no provider shrinks further. */
    public static final int MODEL_SIDE = 1536;

    private static final float QUALITY = 0.85f;

    private Pictures() {}

    /** The screenshot as a JPEG, shrunk if need be and never enlarged. Callers must not change it. */
    public static byte[] jpeg(Screenshot screenshot, int longestSide) {
        if (longestSide < 1) {
            throw new IllegalArgumentException("a picture's side cannot be " + longestSide);
        }
        return screenshot.renditions().jpeg(longestSide);
    }

    /** A stored PNG or JPEG, by the quickest decoder that reads it. */
    public static BufferedImage decode(byte[] picture) throws IOException {
        return Images.decode(picture);
    }

    /** Each agent is sent the same screenshot in its own size. This decodes it once for all of them. */
    static final class Renditions {
        private final Screenshot screenshot;
        private final Map<Integer, byte[]> jpegs = new HashMap<>();
        private SoftReference<BufferedImage> reduced = new SoftReference<>(null);

        Renditions(Screenshot screenshot) {
            this.screenshot = screenshot;
        }

        synchronized byte[] jpeg(int longestSide) {
            return jpegs.computeIfAbsent(Math.min(longestSide, side()), size -> Pictures.jpeg(copy(size)));
        }

        synchronized BufferedImage copy(int longestSide) {
            if (longestSide > MODEL_SIDE) {
                return scaled(screenshot.image(), longestSide);
            }
            BufferedImage image = reduced.get();
            if (image == null) {
                image = scaled(screenshot.image(), Math.min(MODEL_SIDE, side()));
                reduced = new SoftReference<>(image);
            }
            return scaled(image, longestSide);
        }

        private int side() {
            return Math.max(screenshot.width(), screenshot.height());
        }
    }

    /** An opaque copy. */
    public static BufferedImage scaled(BufferedImage image, int longestSide) {
        double factor = (double) longestSide / Math.max(image.getWidth(), image.getHeight());
        if (factor < 0.45) {
            // Bilinear scaling skips pixels below one half, which breaks up thin strokes.
            return scaled(draw(image, 0.5), longestSide);
        }
        return draw(image, factor);
    }

    private static BufferedImage draw(BufferedImage image, double factor) {
        return Images.resized(
                image, (int) Math.round(image.getWidth() * factor), (int) Math.round(image.getHeight() * factor));
    }

    static byte[] jpeg(BufferedImage image) {
        return jpeg(image, QUALITY);
    }

    /** @param quality from 0 to 1 */
    public static byte[] jpeg(BufferedImage image, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
