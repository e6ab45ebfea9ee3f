package showrunner.embedded.android.screen;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Encodes opaque pixels as PNG. Skia and ImageIO try every filter on every row, and take several times as long. */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
    private static final byte SAME_AS_ROW_ABOVE = 2;

    private Png() {}

    static byte[] encode(int[] pixels, int width, int height) {
        var file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(EIGHT_BIT_RGB)
                        .array());
        chunk(file, "IDAT", deflate(rows(pixels, width, height)));
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private static byte[] rows(int[] pixels, int width, int height) {
        byte[] rows = new byte[height * (1 + 3 * width)];
        for (int y = 0; y < height; y++) {
            int to = y * (1 + 3 * width);
            int from = y * width;
            if (y > 0 && Arrays.equals(pixels, from, from + width, pixels, from - width, from)) {
                rows[to] = SAME_AS_ROW_ABOVE;
                continue;
            }
            for (int x = 0; x < width; x++) {
                int pixel = pixels[from + x];
                rows[++to] = (byte) (pixel >> 16);
                rows[++to] = (byte) (pixel >> 8);
                rows[++to] = (byte) pixel;
            }
        }
        return rows;
    }

    private static byte[] deflate(byte[] data) {
        var deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setInput(data);
        deflater.finish();
        var packed = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        while (!deflater.finished()) {
            packed.write(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return packed.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        var checksum = new CRC32();
        checksum.update(chunk.array(), 4, data.length + 4);
        file.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
