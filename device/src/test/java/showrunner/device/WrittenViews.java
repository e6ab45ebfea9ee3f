package showrunner.device;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Hierarchies written a node a line, indented: the class, the four sides, then flags and attributes. */
public final class WrittenViews {
    private static final Pattern WORD = Pattern.compile("([\\w-]+)(?:=(?:\"([^\"]*)\"|(\\S+)))?");
    private static final Screenshot PORTRAIT = picture(400, 800, Color.WHITE);

    private WrittenViews() {}

    /** On a white picture of 400 by 800. */
    public static Screen screen(String outline) {
        return screen("org.example", outline);
    }

    public static Screen screen(String app, String outline) {
        var xml = new StringBuilder("<hierarchy>");
        int open = 0;
        for (String line : outline.lines().toList()) {
            int depth = (line.length() - line.stripLeading().length()) / 2;
            xml.append("</node>".repeat(open - depth));
            open = depth + 1;
            String[] parts = (line.strip() + " ").split(" ", 6);
            xml.append("<node class=\"android.widget.%s\" bounds=\"[%s,%s][%s,%s]\"".formatted((Object[]) parts));
            WORD.matcher(parts[5]).results().forEach(word -> {
                String value = Objects.requireNonNullElse(word.group(2), Objects.toString(word.group(3), "true"));
                String name = word.group(1).replace("desc", "content-desc").replaceFirst("^id$", "resource-id");
                xml.append(" ").append(name).append("=\"").append(value).append("\"");
            });
            xml.append(" package=\"").append(app).append("\">");
        }
        return new Screen(PORTRAIT, HierarchyXml.parse(xml + "</node>".repeat(open) + "</hierarchy>"), app, "Main");
    }

    /** One colour, with a red box over each mark. */
    public static Screenshot picture(int width, int height, Color colour, Bounds... marks) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(colour);
        canvas.fillRect(0, 0, width, height);
        canvas.setColor(Color.RED);
        Stream.of(marks).forEach(mark -> canvas.fillRect(mark.left(), mark.top(), mark.width(), mark.height()));
        return Screenshot.of(image);
    }
}
