package showrunner.vision;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads screenshots. */
public final class Images {
    public static final int MOST_MEGABYTES = 100;
    public static final int MOST_MEGAPIXELS = 40;

    private Images() {}

    /**
     * Reads a PNG or JPEG of any colour model as opaque RGB.
     *
     * @throws UnreadableMediaException before decoding, if the file is cut short, too large or of another format
     */
    public static BufferedImage read(Path path) {
        MediaFile file = MediaFile.open(path, MOST_MEGABYTES);
        if (file.format() != MediaFile.Format.PNG && file.format() != MediaFile.Format.JPEG) {
            throw file.refusal("this is not a PNG or JPEG. If it is a picture, convert it: " + file.ffmpeg()
                    + " -frames:v 1 screenshot.png");
        }
        ImageReader reader =
                ImageIO.getImageReadersByFormatName(file.format().name()).next();
        try {
            byte[] bytes = Files.readAllBytes(path);
            reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)), false, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_MEGAPIXELS * 1_000_000L) {
                throw file.refusal(reader.getWidth(0) + " x " + reader.getHeight(0)
                        + " pixels is more than the limit of " + MOST_MEGAPIXELS + " megapixels.");
            }
            if (!(file.format() == MediaFile.Format.PNG ? Integrity.ofPng(bytes) : Integrity.ofJpeg(bytes))) {
                throw file.damaged();
            }
            return opaque(reader.read(0));
        } catch (UnreadableMediaException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders answer nonsense in a file with any kind of exception.
            throw file.damaged(e);
        } finally {
            reader.dispose();
        }
    }

    /** A copy in plain RGB, laid over white. */
    public static BufferedImage opaque(BufferedImage image) {
        var copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            Rows.readOpaque(image, y, row);
            copy.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return copy;
    }
}
