package showrunner.prompts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Guesses token counts before a call. What is billed afterwards comes from the service. */
final class Tokens {
    private static final int BYTES_PER_TOKEN = 4;
    private static final int PER_MESSAGE = 4;
    /** For a picture whose size cannot be read: about a phone's screen. */
    private static final int PER_UNKNOWN_PICTURE = 1500;

    private Tokens() {}

    /** Bytes rather than characters, since other scripts take more tokens than Latin does. */
    static long of(String text) {
        return (text.getBytes(UTF_8).length + BYTES_PER_TOKEN - 1) / BYTES_PER_TOKEN;
    }

    static long ofWords(Question<?> question) {
        return Stream.of(
                        Stream.of(question.system(), question.text()),
                        question.stable().stream(),
                        question.pictures().stream().map(Picture::caption))
                .flatMap(texts -> texts)
                .mapToLong(text -> of(text) + PER_MESSAGE)
                .sum();
    }

    static long of(Question<?> question, String schema, Provider provider) {
        return ofWords(question)
                + of(schema)
                + question.pictures().stream()
                        .mapToLong(picture -> of(picture, provider))
                        .sum();
    }

    static long of(Picture picture, Provider provider) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture.bytes()))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return PER_UNKNOWN_PICTURE;
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                return provider == Provider.ANTHROPIC
                        ? patches(reader.getWidth(0), reader.getHeight(0))
                        : tiles(reader.getWidth(0), reader.getHeight(0));
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            return PER_UNKNOWN_PICTURE;
        }
    }

    /** GPT-4o's rule at high detail. */
    private static long tiles(int width, int height) {
        double scale = Math.min(1, Math.min(2048.0 / Math.max(width, height), 768.0 / Math.min(width, height)));
        return 85 + 170 * squares(width * scale, 512) * squares(height * scale, 512);
    }

    /** Claude's rule, with the cap of its newer models. */
    private static long patches(int width, int height) {
        return Math.min(4784, squares(width, 28) * squares(height, 28));
    }

    private static long squares(double pixels, int side) {
        return (Math.round(pixels) + side - 1) / side;
    }
}
