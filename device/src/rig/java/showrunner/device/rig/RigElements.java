package showrunner.device.rig;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Finds elements by XPath in the page source, as Appium's server does, and keeps their places. */
final class RigElements {
    static final String KEY = "element-6066-11e4-a52e-4f735466cecf";

    private final List<String> bounds = new CopyOnWriteArrayList<>();

    List<Map<String, String>> find(String source, String path) {
        NodeList found;
        try {
            var document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(source)));
            found = (NodeList)
                    XPathFactory.newDefaultInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
        } catch (ParserConfigurationException | SAXException | IOException | XPathExpressionException e) {
            throw new IllegalArgumentException(path + ": " + e.getMessage(), e);
        }
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> {
                    bounds.add(((Element) found.item(i)).getAttribute("bounds"));
                    return Map.of(KEY, Integer.toString(bounds.size() - 1));
                })
                .toList();
    }

    Map<String, Integer> rectangle(String id) {
        int[] sides = Pattern.compile("-?\\d+")
                .matcher(bounds.get(Integer.parseInt(id)))
                .results()
                .mapToInt(side -> Integer.parseInt(side.group()))
                .toArray();
        return Map.of("x", sides[0], "y", sides[1], "width", sides[2] - sides[0], "height", sides[3] - sides[1]);
    }
}
