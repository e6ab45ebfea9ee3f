package showrunner.benchmarks.display;

import java.awt.Color;
import showrunner.vision.Box;

/**
 * A place where a fault can be put: one line of text, or an image.
 *
 * @param view the bounds of the view that holds it
 * @param ink the bounds of what is drawn
 * @param text the view's text, or empty for an image
 */
record FaultSite(Form form, Box view, Box ink, Color background, Color foreground, String text) {
    enum Form {
        TEXT,
        /** A shape on a plain background. */
        ICON,
        /** An image that fills its view. */
        PICTURE
    }
}
