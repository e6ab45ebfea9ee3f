package showrunner.benchmarks.display;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import showrunner.vision.Box;
import showrunner.vision.display.VisibleView;

/** Reads the texts, images and lists out of a hierarchy. */
final class Hierarchies {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private Hierarchies() {}

    /** A uiautomator dump or Appium page source. */
    static List<VisibleView> fromXml(Path file) throws IOException {
        List<VisibleView> elements = new ArrayList<>();
        try {
            var factory = DocumentBuilderFactory.newInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            NodeList nodes = factory.newDocumentBuilder().parse(file.toFile()).getElementsByTagName("*");
            for (int i = 0; i < nodes.getLength(); i++) {
                var node = (org.w3c.dom.Element) nodes.item(i);
                add(
                        node.getAttribute("bounds"),
                        node.getAttribute("text"),
                        node.getAttribute("class"),
                        node.getAttribute("scrollable").equals("true"),
                        elements);
            }
        } catch (ParserConfigurationException | SAXException e) {
            throw new IOException(file + " is no hierarchy", e);
        }
        return elements;
    }

    /** A Robo screen or a DroidBot state. */
    static List<VisibleView> fromJson(Path file) throws IOException {
        List<VisibleView> elements = new ArrayList<>();
        for (JsonNode views : new ObjectMapper().readTree(file.toFile()).findValues("views")) {
            for (JsonNode view : views) {
                if (view.path("visible_to_user").asBoolean()
                        || view.path("visible").asBoolean()) {
                    String type = view.path("class_name").asText("")
                            + view.path("class").asText("");
                    add(
                            view.path("bounds").toString(),
                            view.path("text").asText(""),
                            type,
                            view.path("scrollable").asBoolean(),
                            elements);
                }
            }
        }
        return elements;
    }

    private static void add(String bounds, String text, String type, boolean scrolls, List<VisibleView> elements) {
        int[] sides = NUMBER.matcher(bounds)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group()))
                .toArray();
        if (sides.length != 4) {
            return;
        }
        var box = new Box(sides[0], sides[1], sides[2], sides[3]);
        if (type.contains("Image")) {
            elements.add(VisibleView.image(box));
        } else if (!text.isBlank()) {
            elements.add(VisibleView.text(box, text));
        } else if (scrolls) {
            elements.add(VisibleView.list(box));
        }
    }
}
