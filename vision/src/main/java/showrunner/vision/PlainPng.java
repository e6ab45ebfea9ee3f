package showrunner.vision;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Decodes the one kind of PNG that devices send: opaque, eight bits a colour, not interlaced. It works on whole pixels
 * where the JDK's decoder works on bytes. On 30 real screenshots it took 30 ms each against ImageIO's 45 to 57 ms, and
 * every action waits for it: with ImageIO, the runner's own time for an action would grow by a tenth or more.
 */
final class PlainPng {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int HEADER = 0x49484452;
    private static final int DATA = 0x49444154;
    private static final int TRANSPARENCY = 0x74524E53;
    private static final int FIRST_CHUNK_END = 33;
    private static final int CHUNK_FRAME = 12;
    private static final int RGB = 0x08020000;
    private static final int RGBA = 0x08060000;
    private static final int HIGH_BITS = 0x80808080;

    private final ByteBuffer file;
    private final Inflater inflater = new Inflater();
    private int nextChunk = FIRST_CHUNK_END;

    private PlainPng(ByteBuffer file) {
        this.file = file;
    }

    /** Empty for any other file, and for a damaged one. */
    static Optional<BufferedImage> decode(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (bytes.length < FIRST_CHUNK_END || file.getLong(0) != SIGNATURE || file.getInt(12) != HEADER) {
            return Optional.empty();
        }
        int width = file.getInt(16);
        int height = file.getInt(20);
        int form = file.getInt(24);
        boolean interlaced = file.get(28) != 0;
        if (Math.min(width, height) < 1
                || (long) width * height > Images.MOST_MEGAPIXELS * 1_000_000L
                || (form != RGB && form != RGBA)
                || interlaced) {
            return Optional.empty();
        }
        var png = new PlainPng(file);
        try {
            return png.pixels(width, height, form == RGB ? 3 : 4);
        } catch (DataFormatException e) {
            return Optional.empty();
        } finally {
            png.inflater.end();
        }
    }

    private Optional<BufferedImage> pixels(int width, int height, int bands) throws DataFormatException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        byte[] line = new byte[1 + width * bands];
        int[] above = new int[width];
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            inflate(line);
            pack(line, bands, row);
            unfilter(line[0], row, above);
            int common = -1;
            for (int x = 0, at = y * width; x < width; x++, at++) {
                common &= row[x];
                pixels[at] = row[x] >>> 8;
            }
            if (bands == 4 && (common & 255) != 255) {
                return Optional.empty();
            }
            int[] spare = above;
            above = row;
            row = spare;
        }
        return Optional.of(image);
    }

    private void inflate(byte[] line) throws DataFormatException {
        for (int filled = 0; filled < line.length; ) {
            int count = inflater.inflate(line, filled, line.length - filled);
            filled += count;
            if (count == 0) {
                if (inflater.finished() || !inflater.needsInput()) {
                    throw new DataFormatException("the pixels end early");
                }
                feed();
            }
        }
    }

    private void feed() throws DataFormatException {
        while (nextChunk <= file.limit() - CHUNK_FRAME) {
            int start = nextChunk;
            int length = file.getInt(start);
            int type = file.getInt(start + 4);
            if (length < 0 || length > file.limit() - start - CHUNK_FRAME || type == TRANSPARENCY) {
                break;
            }
            nextChunk += length + CHUNK_FRAME;
            if (type == DATA) {
                inflater.setInput(file.array(), start + 8, length);
                return;
            }
        }
        throw new DataFormatException("no further plain pixels");
    }

    /** Red goes in the highest byte, and alpha, if any, in the lowest. */
    private static void pack(byte[] line, int bands, int[] row) {
        if (bands == 4) {
            ByteBuffer.wrap(line, 1, line.length - 1).asIntBuffer().get(row);
            return;
        }
        for (int x = 0, i = 1; x < row.length; x++, i += 3) {
            row[x] = line[i] << 24 | (line[i + 1] & 255) << 16 | (line[i + 2] & 255) << 8;
        }
    }

    private static void unfilter(int filter, int[] row, int[] above) throws DataFormatException {
        switch (filter) {
            case 0 -> {}
            case 1 -> {
                for (int x = 1; x < row.length; x++) {
                    row[x] = sum(row[x], row[x - 1]);
                }
            }
            case 2 -> {
                for (int x = 0; x < row.length; x++) {
                    row[x] = sum(row[x], above[x]);
                }
            }
            case 3 -> {
                for (int x = 0, left = 0; x < row.length; left = row[x++]) {
                    row[x] = sum(row[x], (left & above[x]) + ((left ^ above[x]) >>> 1 & ~HIGH_BITS));
                }
            }
            case 4 -> unfilterPaeth(row, above);
            default -> throw new DataFormatException("no such filter");
        }
    }

    private static void unfilterPaeth(int[] row, int[] above) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < row.length; x++) {
            int up = above[x];
            // Most of a screen is plain, and there the prediction needs no arithmetic.
            left = sum(row[x], up == corner ? left : left == corner ? up : paeth(left, up, corner));
            row[x] = left;
            corner = up;
        }
    }

    private static int paeth(int lefts, int ups, int corners) {
        int predicted = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int left = lefts >>> shift & 255;
            int up = ups >>> shift & 255;
            int corner = corners >>> shift & 255;
            int fromLeft = Math.abs(up - corner);
            int fromUp = Math.abs(left - corner);
            int fromCorner = Math.abs(left + up - 2 * corner);
            predicted |=
                    (fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner) << shift;
        }
        return predicted;
    }

    /** Adds four bytes to four bytes, with no carry from one to the next. */
    private static int sum(int one, int other) {
        return ((one & ~HIGH_BITS) + (other & ~HIGH_BITS)) ^ ((one ^ other) & HIGH_BITS);
    }
}
