package showrunner.vision;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentSampleModel;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;

/** Reads rows of any kind of image as opaque RGB. */
final class PixelRows {
    private PixelRows() {}

    /** Fills {@code row} with row {@code y}, laid over white. */
    static void readOpaque(BufferedImage image, int y, int[] row) {
        int width = image.getWidth();
        switch (image.getType()) {
            case BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_INT_ARGB ->
                image.getRaster().getDataElements(0, y, width, 1, row);
            case BufferedImage.TYPE_3BYTE_BGR, BufferedImage.TYPE_4BYTE_ABGR -> readBytes(image, y, row);
            default -> {
                if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
                    readGrey(image, y, row);
                } else {
                    image.getRGB(0, y, width, 1, row, 0, width);
                }
            }
        }
        if (image.getColorModel().hasAlpha()) {
            for (int x = 0; x < width; x++) {
                row[x] = overWhite(row[x]);
            }
        }
    }

    /** Straight from the buffer, where a pixel is its alpha, if any, then blue, green and red. */
    private static void readBytes(BufferedImage image, int y, int[] row) {
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int stride = ((ComponentSampleModel) raster.getSampleModel()).getScanlineStride();
        byte[] samples = ((DataBufferByte) raster.getDataBuffer()).getData();
        int first = (y - raster.getSampleModelTranslateY()) * stride - raster.getSampleModelTranslateX() * bands;
        for (int x = 0, i = first + bands - 3; x < row.length; x++, i += bands) {
            int alpha = bands == 4 ? samples[i - 1] : 255;
            row[x] = alpha << 24 | (samples[i + 2] & 255) << 16 | (samples[i + 1] & 255) << 8 | (samples[i] & 255);
        }
    }

    /** {@code getRGB} takes grey samples for linear light, and would brighten them. */
    private static void readGrey(BufferedImage image, int y, int[] row) {
        ColorModel model = image.getColorModel();
        int bands = image.getRaster().getNumBands();
        long full = (1L << model.getComponentSize(0)) - 1;
        int[] samples = image.getRaster().getPixels(0, y, row.length, 1, (int[]) null);
        for (int x = 0; x < row.length; x++) {
            int alpha = bands > 1 ? (int) (samples[x * bands + 1] * 255L / full) : 255;
            row[x] = alpha << 24 | (int) (samples[x * bands] * 255L / full) * 0x010101;
        }
    }

    private static int overWhite(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int blended = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            blended |= (255 - (255 - (argb >> shift & 255)) * alpha / 255) << shift;
        }
        return blended;
    }
}
