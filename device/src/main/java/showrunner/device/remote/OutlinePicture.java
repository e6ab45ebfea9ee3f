package showrunner.device.remote;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Screen;
import showrunner.device.Screenshot;

/** Stands in for a picture that the device withholds: the outline of each control, where it lies. */
public final class OutlinePicture {
    /** A black picture packs to a fraction of this many bytes a pixel, so most need not be decoded to be passed. */
    private static final double DENSEST_BLACK = 0.02;

    private OutlinePicture() {}

    /** All that a device has to show of a secure window. */
    public static Screenshot black(int width, int height) {
        return Screenshot.of(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY));
    }

    /** Whether the picture is black between the system bars although the hierarchy has words there. */
    static boolean isWithheld(Screen screen) {
        Screenshot picture = screen.screenshot();
        if (picture.png().length > DENSEST_BLACK * picture.width() * picture.height()) {
            return false;
        }
        int margin = Math.min(picture.width(), picture.height()) / 6;
        var inner = new Bounds(margin, margin, picture.width() - margin, picture.height() - margin);
        if (screen.nodes()
                .noneMatch(node -> !(node.text() + node.description()).isBlank()
                        && node.bounds().intersect(inner).area() > 0)) {
            return false;
        }
        BufferedImage image = picture.image();
        // Sideways the margins are searched too, except in landscape, where the navigation bar may be there.
        int side = picture.width() > picture.height() ? margin : 0;
        for (int y = inner.top(); y < inner.bottom(); y += 3) {
            for (int x = side; x < picture.width() - side; x += 2) {
                if ((image.getRGB(x, y) & 0xffffff) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The same screen with its picture drawn from its hierarchy. */
    public static Screen of(Screen screen) {
        Bounds size = screen.bounds();
        var image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(new Color(0xf0f0f0));
        canvas.fillRect(0, 0, size.width(), size.height());
        canvas.setStroke(new BasicStroke(3));
        for (Control control : Controls.of(screen)) {
            Bounds box = control.bounds();
            canvas.setColor(control.role().touchable() ? Color.DARK_GRAY : Color.LIGHT_GRAY);
            canvas.drawRoundRect(box.left() + 3, box.top() + 3, box.width() - 6, box.height() - 6, 12, 12);
        }
        canvas.dispose();
        return new Screen(Screenshot.of(image), screen.windows(), screen.app(), screen.activity());
    }
}
