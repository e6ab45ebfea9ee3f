package showrunner.vision;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads, encodes and resizes screenshots. */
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
            Optional<BufferedImage> plain = PlainPng.decode(bytes);
            return plain.isPresent() ? plain.get() : opaque(reader.read(0));
        } catch (UnreadableMediaException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders answer nonsense in a file with any kind of exception.
            throw file.damaged(e);
        } finally {
            reader.dispose();
        }
    }

    /**
     * Decodes a picture that a device or this program made, with none of the checks of {@link #read}.
     *
     * @throws IOException if it is damaged or no picture
     */
    public static BufferedImage decode(byte[] bytes) throws IOException {
        Optional<BufferedImage> plain = PlainPng.decode(bytes);
        // Given a plain stream, ImageIO would copy the picture to a temporary file, perhaps before it is masked.
        BufferedImage image = plain.isPresent()
                ? plain.get()
                : ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        if (image == null) {
            throw new IOException("this is no picture");
        }
        return image;
    }

    /** @param format as ImageIO names it, such as "png" */
    public static byte[] encode(BufferedImage image, String format) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** An opaque copy of that size. The filter is bilinear, so it skips pixels below half the size. */
    public static BufferedImage resized(BufferedImage image, int width, int height) {
        var copy = new BufferedImage(Math.max(1, width), Math.max(1, height), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = copy.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        canvas.drawImage(image, 0, 0, copy.getWidth(), copy.getHeight(), null);
        canvas.dispose();
        return copy;
    }

    /** A copy in plain RGB, laid over white. */
    public static BufferedImage opaque(BufferedImage image) {
        var copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            PixelRows.readOpaque(image, y, row);
            copy.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return copy;
    }
}
