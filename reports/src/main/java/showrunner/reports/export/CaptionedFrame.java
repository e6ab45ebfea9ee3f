package showrunner.reports.export;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.image.BufferedImage;
import java.text.AttributedString;
import java.util.Map;
import showrunner.device.Bounds;
import showrunner.reports.evidence.Gesture;
import showrunner.reports.evidence.Scaling;
import showrunner.reports.evidence.Shot;
import showrunner.reports.text.Plain;

/**
 * Paints one frame of a GIF: a screen with its touch or its fault, over a caption.
 *
 * @param stage the room for the screen
 */
record CaptionedFrame(Dimension stage) {
    private static final int LINES = 3;
    private static final int LINE_HEIGHT = 21;
    private static final int MARGIN = 12;
    private static final Color DARK = new Color(0x1B1830);
    private static final Color TOUCH = new Color(0x997C5CFF, true);
    private static final Color FAULT = new Color(0xE0243A);

    BufferedImage paint(Shot shot, BufferedImage picture, String caption, boolean fault) {
        int captionHeight = LINES * LINE_HEIGHT + 2 * MARGIN;
        var frame = new BufferedImage(stage.width, stage.height + captionHeight, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = frame.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(DARK);
        pen.fillRect(0, 0, stage.width, stage.height);
        pen.setColor(fault ? FAULT : DARK);
        pen.fillRect(0, stage.height, stage.width, captionHeight);
        write(pen, Plain.line(caption, stage.width / 3));
        BufferedImage screen = Scaling.fit(picture, stage.width, stage.height);
        pen.translate((stage.width - screen.getWidth()) / 2, (stage.height - screen.getHeight()) / 2);
        pen.drawImage(screen, 0, 0, null);
        double scale = (double) screen.getWidth() / picture.getWidth();
        pen.scale(scale, scale);
        overlay(pen, shot, Math.min(picture.getWidth(), picture.getHeight()) / 18);
        pen.dispose();
        return frame;
    }

    private void write(Graphics2D pen, String caption) {
        if (caption.isEmpty()) {
            return;
        }
        var text = new AttributedString(caption, Map.of(TextAttribute.FONT, new Font(Font.SANS_SERIF, Font.PLAIN, 15)));
        var lines = new LineBreakMeasurer(text.getIterator(), pen.getFontRenderContext());
        pen.setColor(Color.WHITE);
        for (int line = 1; line <= LINES && lines.getPosition() < caption.length(); line++) {
            lines.nextLayout(stage.width - 2f * MARGIN).draw(pen, MARGIN, stage.height + 6f + line * LINE_HEIGHT);
        }
    }

    private static void overlay(Graphics2D pen, Shot shot, int radius) {
        Gesture gesture = shot.gesture();
        if (gesture != null) {
            pen.setColor(TOUCH);
            pen.setStroke(new BasicStroke(radius, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            pen.drawLine(
                    gesture.from().x(),
                    gesture.from().y(),
                    gesture.to().x(),
                    gesture.to().y());
            pen.fillOval(gesture.to().x() - radius, gesture.to().y() - radius, 2 * radius, 2 * radius);
        }
        Bounds mark = shot.mark();
        if (mark != null) {
            pen.setColor(FAULT);
            pen.setStroke(new BasicStroke(radius / 5f));
            pen.drawRoundRect(mark.left(), mark.top(), mark.width(), mark.height(), radius / 2, radius / 2);
        }
    }
}
