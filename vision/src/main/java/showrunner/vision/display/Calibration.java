package showrunner.vision.display;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** Turns a mark's strength and size into the chance that it is right, with a logistic curve for each kind. */
final class Calibration {
    private static final double CERTAIN = 0.995;

    private final Properties curves = new Properties();

    Calibration() {
        try (InputStream file =
                Objects.requireNonNull(Calibration.class.getResourceAsStream("calibration.properties"))) {
            curves.load(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double confidence(IssueKind kind, Mark mark) {
        double evidence = mark.strength() + Math.log(Math.min(mark.cells(), 60));
        double logit = number(kind, "slope") * evidence + number(kind, "offset");
        return CERTAIN / (1 + Math.exp(-logit));
    }

    private double number(IssueKind kind, String name) {
        return Double.parseDouble(curves.getProperty(kind.word() + "." + name));
    }
}
