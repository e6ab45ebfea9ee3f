package showrunner.benchmarks.display;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import showrunner.vision.display.VisibleView;

/** An untouched screenshot with its hierarchy. */
record CleanScreen(String app, Path picture, List<VisibleView> elements) {
    BufferedImage read() {
        try {
            return ImageIO.read(picture.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String name() {
        String file = picture.getFileName().toString();
        return file.startsWith(app) ? file : app + "_" + file;
    }
}
