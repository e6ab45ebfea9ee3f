package showrunner.device;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import showrunner.device.Node.Flag;

/** Reads the XML of {@code uiautomator dump} and of Appium's page source. */
public final class HierarchyXml {
    private static final int DEEPEST = 300;
    private static final Pattern BOUNDS =
            Pattern.compile("\\[(-?\\d{1,10}),(-?\\d{1,10})]\\[(-?\\d{1,10}),(-?\\d{1,10})]");
    private static final Pattern REFERENCE = Pattern.compile("&#(?:x([0-9a-fA-F]{1,6})|(\\d{1,7}));");
    private static final Pattern TAG_NAME = Pattern.compile("<(/?)[^\\s<>/?!][^\\s<>/]*");
    private static final Pattern FIELD = Pattern.compile("(EditText|AutoCompleteTextView|SearchAutoComplete)$");
    private static final Map<String, Flag> FLAGS = Map.of(
            "clickable", Flag.CLICKABLE,
            "long-clickable", Flag.LONG_CLICKABLE,
            "scrollable", Flag.SCROLLABLE,
            "editable", Flag.EDITABLE,
            "checkable", Flag.CHECKABLE,
            "checked", Flag.CHECKED,
            "selected", Flag.SELECTED,
            "focusable", Flag.FOCUSABLE,
            "focused", Flag.FOCUSED,
            "password", Flag.PASSWORD);

    private HierarchyXml() {}

    /**
     * The roots of the hierarchy. Text before and after the {@code hierarchy} element is ignored, a document type
     * with it, so no entity is ever resolved.
     *
     * @throws BadHierarchyException if there is no whole hierarchy, or it nests deeper than 300
     */
    public static List<Node> parse(String xml) {
        int start = xml.indexOf("<hierarchy");
        if (start < 0) {
            throw new BadHierarchyException("no <hierarchy> element");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // From JDK 24 on the parser stops at 100 levels by itself, which a Compose screen can pass.
        factory.setProperty("jdk.xml.maxElementDepth", "0");
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(mended(xml.substring(start))));
            reader.nextTag();
            return children(reader, 0);
        } catch (XMLStreamException e) {
            throw new BadHierarchyException("the hierarchy is cut short or is not XML");
        }
    }

    private static List<Node> children(XMLStreamReader reader, int depth) throws XMLStreamException {
        if (depth > DEEPEST) {
            throw new BadHierarchyException("the hierarchy nests deeper than " + DEEPEST);
        }
        record Drawn(Node node, int turn) {}
        var children = new ArrayList<Drawn>();
        for (int event = reader.next(); event != XMLStreamConstants.END_ELEMENT; event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                String turn = attribute(reader, "drawing-order");
                boolean hidden = attribute(reader, "displayed").equals("false");
                Node node = node(reader, depth);
                if (!hidden || node.className().endsWith(".Toast")) {
                    children.add(new Drawn(node, turn.matches("\\d{1,6}") ? Integer.parseInt(turn) : 0));
                }
            }
        }
        return children.stream()
                .sorted(Comparator.comparingInt(Drawn::turn))
                .map(Drawn::node)
                .toList();
    }

    private static Node node(XMLStreamReader reader, int depth) throws XMLStreamException {
        String className = attribute(reader, "class");
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        FLAGS.forEach((name, flag) -> {
            if (attribute(reader, name).equals("true")) {
                flags.add(flag);
            }
        });
        if (!attribute(reader, "enabled").equals("false")) {
            flags.add(Flag.ENABLED);
        }
        if (FIELD.matcher(className).find()) {
            flags.add(Flag.EDITABLE);
        }
        String text = attribute(reader, "text");
        boolean showsHint = attribute(reader, "showing-hint").equals("true") && flags.contains(Flag.EDITABLE);
        return new Node(
                className,
                attribute(reader, "resource-id"),
                showsHint ? "" : text,
                attribute(reader, "content-desc"),
                showsHint ? text : attribute(reader, "hint"),
                attribute(reader, "package"),
                bounds(attribute(reader, "bounds")),
                flags,
                children(reader, depth + 1));
    }

    private static Bounds bounds(String text) {
        Matcher sides = BOUNDS.matcher(text);
        return sides.matches()
                ? new Bounds(side(sides, 1), side(sides, 2), side(sides, 3), side(sides, 4))
                : new Bounds(0, 0, 0, 0);
    }

    /** Views that are off the screen report the extremes of an int, whose differences would overflow. */
    private static int side(Matcher sides, int group) {
        return (int) Math.max(-1_000_000, Math.min(1_000_000, Long.parseLong(sides.group(group))));
    }

    private static String attribute(XMLStreamReader reader, String name) {
        String value = reader.getAttributeValue(null, name);
        return value == null ? "" : value;
    }

    /** Devices write what XML forbids: class names as tags, NUL, and an emoji as references to its two halves. */
    private static String mended(String xml) {
        String text = REFERENCE
                .matcher(TAG_NAME.matcher(xml).replaceAll("<$1node"))
                .replaceAll(reference -> {
                    int point = reference.group(1) != null
                            ? Integer.parseInt(reference.group(1), 16)
                            : Integer.parseInt(reference.group(2));
                    if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                        return String.valueOf((char) point);
                    }
                    return isLegal(point) ? reference.group() : "\ufffd";
                });
        var legal = new StringBuilder(text.length());
        text.codePoints().forEach(point -> legal.appendCodePoint(isLegal(point) ? point : '\ufffd'));
        return legal.toString();
    }

    private static boolean isLegal(int point) {
        return point == '\t'
                || point == '\n'
                || point == '\r'
                || (point >= ' ' && point < Character.MIN_SURROGATE)
                || (point > Character.MAX_SURROGATE && point < 0xfffe)
                || (point > 0xffff && point <= Character.MAX_CODE_POINT);
    }
}
