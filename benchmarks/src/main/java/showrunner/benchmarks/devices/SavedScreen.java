package showrunner.benchmarks.devices;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.HierarchyXml;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.remote.OutlinePicture;
import showrunner.device.remote.PngFinder;

/** A hierarchy that was saved on a real device, with its screenshot if there is one. */
record SavedScreen(Path file, String xml) {
    static List<SavedScreen> under(Path folder) throws IOException {
        var screens = new ArrayList<SavedScreen>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".xml"))
                    .sorted()
                    .toList()) {
                screens.add(new SavedScreen(file, Files.readString(file)));
            }
        }
        return screens;
    }

    Optional<Screenshot> picture() throws IOException {
        Path png = Path.of(file.toString().replaceFirst("xml$", "png"));
        return Files.exists(png) ? PngFinder.in(Files.readAllBytes(png)) : Optional.empty();
    }

    /** Some screenshots were shrunk after they were taken; the hierarchy's own size is the screen's. */
    Screen screen() throws IOException {
        Rectangle size = new Widget(xml).extent();
        Screenshot picture = picture()
                .filter(saved -> saved.width() >= size.width)
                .orElseGet(() -> OutlinePicture.black(size.width, size.height));
        return new Screen(picture, HierarchyXml.parse(xml), "", "");
    }
}
