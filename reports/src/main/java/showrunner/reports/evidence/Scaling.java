package showrunner.reports.evidence;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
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

    /** An opaque copy no larger than that. It halves at most at a time, so that small text stays readable. */
    public static BufferedImage fit(BufferedImage image, int width, int height) {
        double wanted = Math.min(1, Math.min((double) width / image.getWidth(), (double) height / image.getHeight()));
        double factor = Math.max(wanted, 0.5);
        var scaled = new BufferedImage(
                Math.max(1, (int) Math.round(image.getWidth() * factor)),
                Math.max(1, (int) Math.round(image.getHeight() * factor)),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = scaled.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(image, 0, 0, scaled.getWidth(), scaled.getHeight(), Color.BLACK, null);
        pen.dispose();
        return factor > wanted ? fit(scaled, width, height) : scaled;
    }
}
