package showrunner.vision.display;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** Turns a mark's strength and size into the chance that it is right, with a logistic curve for each kind. */
final class Calibration {
    private static final double CERTAIN = 0.995;

    /** The same for all kinds: fitted for each, it follows a single odd icon among the few false alarms. */
    private static final double SLOPE = 2.5;

    private final Properties offsets = new Properties();

    Calibration() {
        try (InputStream file =
                Objects.requireNonNull(Calibration.class.getResourceAsStream("calibration.properties"))) {
            offsets.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double confidence(IssueKind kind, Mark mark) {
        double logit = SLOPE * mark.evidence() + Double.parseDouble(offsets.getProperty(kind.word()));
        return CERTAIN / (1 + Math.exp(-logit));
    }
}
