package showrunner.device;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import showrunner.vision.Images;

/** A picture of the screen. It is held as PNG, so a long run keeps no bitmaps and storing one costs no encoding. */
public final class Screenshot {
    private final byte[] png;
    private final int width;
    private final int height;
    private final Pictures.Renditions renditions = new Pictures.Renditions(this);

    public Screenshot(byte[] png, int width, int height) {
        this.png = png;
        this.width = width;
        this.height = height;
    }

    public static Screenshot of(BufferedImage image) {
        return new Screenshot(Images.encode(image, "png"), image.getWidth(), image.getHeight());
    }

    /** The encoded picture. Callers must not change it. */
    public byte[] png() {
        return png;
    }

    /** Decodes a fresh copy of the picture. */
    public BufferedImage image() {
        try {
            return Images.decode(png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Pictures.Renditions renditions() {
        return renditions;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }
}
