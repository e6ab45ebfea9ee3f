package showrunner.vision.display;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import java.util.function.ToDoubleFunction;

/**
 * Turns a mark's strength and size into the chance that it is right, with a logistic curve for each kind.
 *
 * @param offset what a kind's curve adds to the logit
 */
public record Calibration(ToDoubleFunction<IssueKind> offset) {

    /** No confidence is higher. */
    public static final double CERTAIN = 0.995;

    /** The same for all kinds: fitted for each, it follows a single odd icon among the few false alarms. */
    private static final double SLOPE = 2.5;

    static Calibration shipped() {
        var offsets = new Properties();
        try (InputStream file =
                Objects.requireNonNull(Calibration.class.getResourceAsStream("calibration.properties"))) {
            offsets.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Calibration(kind -> Double.parseDouble(offsets.getProperty(kind.word())));
    }

    double confidence(IssueKind kind, Mark mark) {
        double logit = SLOPE * mark.evidence() + offset.applyAsDouble(kind);
        return CERTAIN / (1 + Math.exp(-logit));
    }
}
