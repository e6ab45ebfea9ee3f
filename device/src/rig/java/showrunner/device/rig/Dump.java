package showrunner.device.rig;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Screen;

/** Writes a screen in the two dialects of hierarchy XML. An empty field gives its hint as its text, as on a phone. */
final class Dump {
    private static final String PROLOGUE = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>";

    private Dump() {}

    /** It has hints only since Android 15. */
    static String ofUiAutomator(Screen screen, int api) {
        return hierarchy(screen, false, api >= 35) + "</hierarchy>";
    }

    /** @param allWindows whether the keyboard's window is there too, stretched to the top as Gboard's is */
    static String ofAppium(Screen screen, List<String> toasts, boolean allWindows) {
        Bounds keys = screen.keyboard();
        String keyboard =
                "<android.widget.FrameLayout class=\"android.widget.FrameLayout\" package=\"org.example.keys\" "
                        + "resource-id=\"android:id/inputArea\" bounds=\"[0,48][%d,%d]\"/>"
                                .formatted(keys.right(), keys.bottom());
        return hierarchy(screen, true, true)
                + (allWindows && keys.area() > 0 ? keyboard : "")
                + toasts.stream()
                        .map(text -> "<android.widget.Toast class=\"android.widget.Toast\" displayed=\"true\""
                                + attribute("text", text) + attribute("package", "com.android.settings") + "/>")
                        .collect(Collectors.joining())
                + "</hierarchy>";
    }

    private static String hierarchy(Screen screen, boolean classesAsTags, boolean hints) {
        int rotation = screen.bounds().width() > screen.bounds().height() ? 1 : 0;
        var xml = new StringBuilder(PROLOGUE + "<hierarchy rotation=\"" + rotation + "\">");
        screen.windows().forEach(window -> write(window, classesAsTags, hints, xml));
        return xml.toString();
    }

    private static void write(Node node, boolean classesAsTags, boolean hints, StringBuilder xml) {
        String tag = classesAsTags ? node.className().replace('$', '.') : "node";
        Bounds box = node.bounds();
        xml.append('<')
                .append(tag)
                .append(attribute("text", node.text().isEmpty() ? node.hint() : node.text()))
                .append(attribute("resource-id", node.id()))
                .append(attribute("class", node.className()))
                .append(attribute("package", node.app()))
                .append(attribute("content-desc", node.description()))
                .append(hints ? attribute("hint", node.hint()) : "")
                .append(attribute(
                        "bounds", "[%d,%d][%d,%d]".formatted(box.left(), box.top(), box.right(), box.bottom())));
        for (Node.Flag flag : EnumSet.complementOf(EnumSet.of(Node.Flag.EDITABLE, Node.Flag.NUMERIC))) {
            xml.append(attribute(flag.name().toLowerCase(Locale.ROOT).replace('_', '-'), "" + node.has(flag)));
        }
        xml.append('>');
        node.children().forEach(child -> write(child, classesAsTags, hints, xml));
        xml.append("</").append(tag).append('>');
    }

    private static String attribute(String name, String value) {
        String escaped = value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("\n", "&#10;");
        return " " + name + "=\"" + escaped + "\"";
    }
}
