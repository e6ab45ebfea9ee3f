package showrunner.device.remote;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import showrunner.device.Screenshot;

/** Finds a whole PNG in what a device sent, without decoding it. */
public final class PngFinder {
    private static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";
    private static final int HEADER = 24;
    private static final int LONGEST_SIDE = 16_384;

    private PngFinder() {}

    /** Empty if there is none, or it is cut short. Warnings before it and after it are dropped. */
    public static Optional<Screenshot> in(byte[] output) {
        String bytes = new String(output, StandardCharsets.ISO_8859_1);
        int start = bytes.indexOf(SIGNATURE);
        int last = bytes.lastIndexOf("IEND");
        int end = last + "IEND".length() + Integer.BYTES;
        if (start < 0 || last < start + HEADER || end > output.length) {
            return Optional.empty();
        }
        ByteBuffer size = ByteBuffer.wrap(output, start + HEADER - 2 * Integer.BYTES, 2 * Integer.BYTES);
        int width = size.getInt();
        int height = size.getInt();
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            return Optional.empty();
        }
        return Optional.of(new Screenshot(Arrays.copyOfRange(output, start, end), width, height));
    }
}
