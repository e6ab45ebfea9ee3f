package showrunner.vision.recording;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import showrunner.vision.Images;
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
    static VideoFrame of(int number, Timeline timeline, BufferedImage picture, @Nullable VideoFrame before) {
        Luma luma = Luma.of(picture);
        double scale = Math.min(1, Math.sqrt(THUMBNAIL_PIXELS / luma.bounds().area()));
        Luma thumbnail = luma.resized(inBlocks(luma.width() * scale), inBlocks(luma.height() * scale));
        if (before != null && before.looksLike(thumbnail)) {
            return new VideoFrame(number, timeline.start(number), timeline.end(number), before.thumbnail, before.jpeg);
        }
        return new VideoFrame(
                number,
                timeline.start(number),
                timeline.end(number),
                thumbnail,
                Images.encode(reduced(picture), "jpeg"));
    }

    VideoFrame lasting(long millis) {
        return new VideoFrame(number, start, start + millis, thumbnail, jpeg);
    }

    Keyframe toKeyframe() {
        try {
            return new Keyframe(number, Duration.ofMillis(start), Duration.ofMillis(end - start), Images.decode(jpeg));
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
        return reduced(Images.resized(picture, picture.getWidth() / 2, picture.getHeight() / 2));
    }
}
