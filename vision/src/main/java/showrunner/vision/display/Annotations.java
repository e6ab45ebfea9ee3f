package showrunner.vision.display;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Images;

/** Draws issues on a screenshot, for people. */
public final class Annotations {
    private static final Color MARK = new Color(0xD5006D);

    private Annotations() {}

    /** A copy of the screenshot with a labelled frame around each issue. */
    public static BufferedImage draw(BufferedImage screenshot, List<DisplayIssue> issues) {
        BufferedImage copy = Images.opaque(screenshot);
        Graphics2D pen = copy.createGraphics();
        int line = Math.max(2, Math.min(copy.getWidth(), copy.getHeight()) / 220);
        var inside = new Box(0, 0, copy.getWidth(), copy.getHeight()).grown(-line, -line);
        for (DisplayIssue issue : issues) {
            Box frame = issue.box().grown(2 * line, 2 * line).intersection(inside);
            // White under the colour keeps the frame visible on any background.
            outline(pen, frame, Color.WHITE, line + 2);
            outline(pen, frame, MARK, line);
            try {
                label(pen, issue.kind().word() + " " + Math.round(issue.confidence() * 100) + "%", frame, inside, line);
            } catch (RuntimeException | InternalError | LinkageError noFonts) {
                // A slim container has no fonts, and says so in any of these ways. The frames are enough there.
            }
        }
        pen.dispose();
        return copy;
    }

    private static void outline(Graphics2D pen, Box frame, Color colour, int width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width));
        pen.drawRect(frame.left(), frame.top(), frame.width(), frame.height());
    }

    private static void label(Graphics2D pen, String text, Box frame, Box inside, int line) {
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 7 * line));
        FontMetrics metrics = pen.getFontMetrics();
        int width = metrics.stringWidth(text) + 2 * line;
        int left = Math.max(0, Math.min(frame.left(), inside.right() - width));
        int top = frame.top() >= metrics.getHeight()
                ? frame.top() - metrics.getHeight()
                : Math.min(frame.bottom(), inside.bottom() - metrics.getHeight());
        pen.setColor(MARK);
        pen.fillRect(left, top, width, metrics.getHeight());
        pen.setColor(Color.WHITE);
        pen.drawString(text, left + line, top + metrics.getAscent());
    }
}
