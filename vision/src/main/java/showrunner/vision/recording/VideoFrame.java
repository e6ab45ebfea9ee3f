package showrunner.vision.recording;

import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import showrunner.vision.Luma;
import showrunner.vision.Ssim;

/**
 * One frame, kept small: which frames are keyframes is known only at the end, and decoding twice would take long.
 *
 * @param start in milliseconds, as is {@code end}
 */
record VideoFrame(int number, long start, long end, Luma thumbnail, byte[] jpeg) {
    private static final int MOST_PIXELS = 1_000_000;
    private static final double THUMBNAIL_PIXELS = 30_000;

    /** @param before the frame decoded before, whose picture is shared if nothing moved */
    static VideoFrame of(int number, Timeline timeline, BufferedImage picture, @Nullable VideoFrame before)
            throws IOException {
        Luma luma = Luma.of(picture);
        double scale = Math.min(1, Math.sqrt(THUMBNAIL_PIXELS / luma.bounds().area()));
        Luma thumbnail = luma.resized(inBlocks(luma.width() * scale), inBlocks(luma.height() * scale));
        if (before != null && before.looksLike(thumbnail)) {
            return new VideoFrame(number, timeline.start(number), timeline.end(number), before.thumbnail, before.jpeg);
        }
        var bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(reduced(picture), "jpeg", output);
        }
        return new VideoFrame(number, timeline.start(number), timeline.end(number), thumbnail, bytes.toByteArray());
    }

    VideoFrame lasting(long millis) {
        return new VideoFrame(number, start, start + millis, thumbnail, jpeg);
    }

    Keyframe toKeyframe() {
        try {
            return new Keyframe(
                    number,
                    Duration.ofMillis(start),
                    Duration.ofMillis(end - start),
                    ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean looksLike(Luma other) {
        for (int y = 0; y < other.height(); y++) {
            for (int x = 0; x < other.width(); x++) {
                if (Math.abs(thumbnail.at(x, y) - other.at(x, y)) > 2) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int inBlocks(double side) {
        return Math.max(1, (int) Math.round(side / Ssim.BLOCK)) * Ssim.BLOCK;
    }

    /** Halving is the one reduction at which a bilinear filter skips no pixel. */
    private static BufferedImage reduced(BufferedImage picture) {
        if (picture.getWidth() * picture.getHeight() <= MOST_PIXELS) {
            return picture;
        }
        var half = new BufferedImage(picture.getWidth() / 2, picture.getHeight() / 2, BufferedImage.TYPE_INT_RGB);
        var pen = half.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(picture, 0, 0, half.getWidth(), half.getHeight(), null);
        pen.dispose();
        return reduced(half);
    }
}
