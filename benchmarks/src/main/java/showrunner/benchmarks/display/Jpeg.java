package showrunner.benchmarks.display;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import showrunner.device.Pictures;

/** Gives a picture the marks of having been saved as a JPEG. */
final class Jpeg {
    private Jpeg() {}

    static BufferedImage roundTrip(BufferedImage image, double quality) throws IOException {
        byte[] jpeg = Pictures.jpeg(image, (float) quality);
        return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg)));
    }
}
