package showrunner.reports.evidence;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import showrunner.device.Pictures;

/** Makes stored pictures smaller. */
public final class Scaling {
    private Scaling() {}

    /** Empty for a damaged picture, which must not cost a report its other pictures. */
    public static Optional<BufferedImage> decode(byte[] picture) {
        try {
            return Optional.of(Pictures.decode(picture));
        } catch (IOException | RuntimeException e) {
            return Optional.empty();
        }
    }

    /** An opaque copy no larger than that. */
    public static BufferedImage fit(BufferedImage image, int width, int height) {
        double wanted = Math.min(1, Math.min((double) width / image.getWidth(), (double) height / image.getHeight()));
        return Pictures.scaled(image, (int) Math.round(wanted * Math.max(image.getWidth(), image.getHeight())));
    }
}
