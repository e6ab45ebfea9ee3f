package showrunner.vision;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;

/** The brightness of a picture, from 0 to 255 a pixel. Immutable. */
public final class Luma {
    private final int width;
    private final int height;
    private final byte[] pixels;

    private Luma(int width, int height, byte[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Transparent pixels count as white. */
    public static Luma of(BufferedImage image) {
        int width = image.getWidth();
        byte[] pixels = new byte[width * image.getHeight()];
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            PixelRows.readOpaque(image, y, row);
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = (byte) brightness(row[x]);
            }
        }
        return new Luma(width, image.getHeight(), pixels);
    }

    /** Copies a picture out of rows that are {@code stride} bytes apart. */
    public static Luma of(int width, int height, byte[] rows, int stride) {
        return new Luma(stride, height, rows).cropped(new Box(0, 0, width, height));
    }

    public static int brightness(int rgb) {
        return (77 * (rgb >> 16 & 255) + 150 * (rgb >> 8 & 255) + 29 * (rgb & 255)) >> 8;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Box bounds() {
        return new Box(0, 0, width, height);
    }

    public int at(int x, int y) {
        return pixels[y * width + x] & 255;
    }

    /** A copy of the pixels, row by row. */
    public byte[] bytes() {
        return Arrays.copyOf(pixels, pixels.length);
    }

    public Luma cropped(Box box) {
        Box inside = box.intersection(bounds());
        byte[] part = new byte[inside.width() * inside.height()];
        for (int y = 0; y < inside.height() && inside.width() > 0; y++) {
            System.arraycopy(
                    pixels, (inside.top() + y) * width + inside.left(), part, y * inside.width(), inside.width());
        }
        return new Luma(inside.width(), inside.height(), part);
    }

    public Luma scaled(double factor) {
        return resized(Math.max(1, (int) Math.round(width * factor)), Math.max(1, (int) Math.round(height * factor)));
    }

    /** Each new pixel is the mean of the area it covers, so thin strokes survive a large reduction. */
    public Luma resized(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            return this;
        }
        return new Luma(newWidth, newHeight, AreaAverage.resize(pixels, width, height, newWidth, newHeight));
    }

    public BufferedImage toImage() {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        System.arraycopy(pixels, 0, ((DataBufferByte) image.getRaster().getDataBuffer()).getData(), 0, pixels.length);
        return image;
    }
}
