package showrunner.vision;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Random;

/** Pictures for tests. Those drawn here use no font, so they are the same on every machine. */
public final class Fixtures {
    private Fixtures() {}

    public static Path file(String name) {
        return Path.of(System.getProperty("showrunner.checkout"), "vision/src/test/resources", name);
    }

    /** A title bar and rows of scribbled words, different for each seed. */
    public static BufferedImage screen(int seed) {
        var random = new Random(seed * 7919L);
        var image = new BufferedImage(360, 640, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0xFAFAFA));
        pen.fillRect(0, 0, 360, 640);
        pen.setColor(new Color(0x3F51B5));
        pen.fillRect(0, 0, 360, 70);
        pen.setColor(Color.DARK_GRAY);
        for (int top = 90; top < 590; top += 28 + random.nextInt(30)) {
            for (int left = 16, end = 120 + random.nextInt(210); left < end; left += random.nextInt(6) == 0 ? 18 : 9) {
                for (int stroke = 0; stroke < 3; stroke++) {
                    pen.drawLine(
                            left + random.nextInt(8),
                            top + random.nextInt(14),
                            left + random.nextInt(8),
                            top + random.nextInt(14));
                }
            }
        }
        return image;
    }

    /** The picture, stretched into a box on a plain canvas. */
    public static BufferedImage placed(BufferedImage picture, Box place, int width, int height, Color border) {
        var canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = canvas.createGraphics();
        pen.setColor(border);
        pen.fillRect(0, 0, width, height);
        pen.drawImage(
                picture.getScaledInstance(place.width(), place.height(), Image.SCALE_AREA_AVERAGING),
                place.left(),
                place.top(),
                null);
        return canvas;
    }

    /** The mean difference in brightness, from 0 to 255. */
    public static double difference(BufferedImage a, BufferedImage b) {
        Luma first = Luma.of(a);
        Luma second = Luma.of(b).resized(first.width(), first.height());
        double sum = 0;
        for (int y = 0; y < first.height(); y++) {
            for (int x = 0; x < first.width(); x++) {
                sum += Math.abs(first.at(x, y) - second.at(x, y));
            }
        }
        return sum / first.bounds().area();
    }
}
