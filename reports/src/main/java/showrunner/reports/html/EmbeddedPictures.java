package showrunner.reports.html;

import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import showrunner.device.Pictures;
import showrunner.reports.evidence.Scaling;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.storage.Disk;

/**
 * The pictures of one report. Each is embedded once, as a CSS class, which a browser decodes only when it comes into
 * view. They share a budget: a picture that is over its share is scaled down until it fits.
 */
final class EmbeddedPictures {
    private static final int BUDGET_BYTES = 15_000_000;
    private static final int LARGEST_SHARE = 200_000;
    private static final int LONGEST_SIDE = 1200;
    private static final int SHORTEST_LONG_SIDE = 400;
    private static final float JPEG_QUALITY = 0.8f;

    private final ScreenFolder screens;
    private final Map<String, ScreenRef> used = new LinkedHashMap<>();

    EmbeddedPictures(ScreenFolder screens) {
        this.screens = screens;
    }

    /** The class that shows this screen. */
    String use(ScreenRef screen) {
        String name = "p" + screen.picture().replaceAll("^screens/|\\.png$", "");
        used.putIfAbsent(name, screen);
        return name;
    }

    /** The rules for every class that was used. */
    String css() {
        int share = Math.min(LARGEST_SHARE, BUDGET_BYTES / Math.max(1, used.size()));
        return used.entrySet().stream().toList().parallelStream()
                .flatMap(entry -> dataUrl(entry.getValue(), share).stream()
                        .map(url -> "." + entry.getKey() + "{background-image:url(" + url + ")}\n"))
                .collect(Collectors.joining());
    }

    private Optional<String> dataUrl(ScreenRef screen, int share) {
        return screens.picture(screen)
                .map(Disk::read)
                .flatMap(png -> png.length <= share
                        ? Optional.of(dataUrl("png", png))
                        : Scaling.decode(png).map(image -> dataUrl("jpeg", shrink(image, share))));
    }

    private static byte[] shrink(BufferedImage original, int share) {
        BufferedImage image = original;
        int side = LONGEST_SIDE;
        while (true) {
            image = Scaling.fit(image, side, side);
            byte[] jpeg = Pictures.jpeg(image, JPEG_QUALITY);
            side = Math.max(image.getWidth(), image.getHeight());
            if (jpeg.length <= share || side <= SHORTEST_LONG_SIDE) {
                return jpeg;
            }
            side = Math.max(SHORTEST_LONG_SIDE, (int) (side * 0.9 * Math.sqrt((double) share / jpeg.length)));
        }
    }

    private static String dataUrl(String type, byte[] bytes) {
        return "data:image/" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
