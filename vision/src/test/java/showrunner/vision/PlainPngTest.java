package showrunner.vision;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainPngTest {
    @Property(tries = 200, seed = "1")
    void everyFilterGivesThePixelsThatTheJdkGives(@ForAll long seed, @ForAll boolean alpha) throws IOException {
        byte[] png = png(new Random(seed), alpha);

        BufferedImage ours = PlainPng.decode(png).orElseThrow();

        assertThat(pixels(ours)).isEqualTo(pixels(ImageIO.read(new ByteArrayInputStream(png))));
    }

    @Property(tries = 200, seed = "2")
    void aFileCutWithinItsPixelsIsLeftAlone(@ForAll long seed, @ForAll @IntRange(max = 60) int percent)
            throws IOException {
        byte[] png = png(new Random(seed), true);

        assertThat(PlainPng.decode(Arrays.copyOf(png, (png.length - 30) * percent / 100)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"alpha.png", "palette.png", "grey.png", "grey-16.png", "grey.jpg"})
    void otherKindsAreLeftToTheJdk(String name) throws IOException {
        byte[] file = Files.readAllBytes(Fixtures.file("formats/" + name));

        assertThat(PlainPng.decode(file)).isEmpty();
        assertThat(Images.decode(file).getWidth()).isEqualTo(48);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** Noise and plain runs under a random filter for each row, in chunks of a few bytes. */
    private static byte[] png(Random random, boolean alpha) throws IOException {
        int width = 8 + random.nextInt(20);
        int height = 8 + random.nextInt(20);
        var packed = new ByteArrayOutputStream();
        try (var rows = new DeflaterOutputStream(packed)) {
            for (int y = 0; y < height; y++) {
                int filter = random.nextInt(5);
                rows.write(filter);
                for (int x = 0; x < width; x++) {
                    byte[] colour = new byte[3];
                    if (random.nextBoolean()) {
                        random.nextBytes(colour);
                    }
                    rows.write(colour);
                    if (alpha) {
                        rows.write(255 - predictedAlpha(filter, x > 0 ? 255 : 0, y > 0 ? 255 : 0));
                    }
                }
            }
        }
        var file = new ByteArrayOutputStream();
        var out = new DataOutputStream(file);
        out.writeLong(0x89504E470D0A1A0AL);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(out, "IHDR", header.put((byte) 8).put((byte) (alpha ? 6 : 2)).array());
        byte[] data = packed.toByteArray();
        for (int start = 0, length; start < data.length; start += length) {
            length = Math.min(data.length - start, random.nextInt(90));
            chunk(out, "IDAT", Arrays.copyOfRange(data, start, start + length));
        }
        chunk(out, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static int predictedAlpha(int filter, int left, int up) {
        return new int[] {0, left, up, (left + up) / 2, Math.max(left, up)}[filter];
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        var sum = new CRC32();
        sum.update(type.getBytes(StandardCharsets.US_ASCII));
        sum.update(data);
        out.writeInt(data.length);
        out.writeBytes(type);
        out.write(data);
        out.writeInt((int) sum.getValue());
    }
}
