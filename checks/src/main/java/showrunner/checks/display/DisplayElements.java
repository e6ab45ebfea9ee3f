package showrunner.checks.display;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.Node;
import showrunner.vision.Box;
import showrunner.vision.display.VisibleView;

/** The texts, images and lists of a hierarchy. */
public final class DisplayElements {
    /** A list whose content fits is not flagged as scrolling, so its class counts too. */
    private static final Pattern LIST = Pattern.compile("(ListView|GridView|RecyclerView|ScrollView|WebView)$");

    private DisplayElements() {}

    public static List<VisibleView> of(List<Node> windows) {
        return windows.stream().flatMap(Node::tree).flatMap(DisplayElements::of).toList();
    }

    static Box box(Node node) {
        return new Box(
                node.bounds().left(),
                node.bounds().top(),
                node.bounds().right(),
                node.bounds().bottom());
    }

    private static Stream<VisibleView> of(Node node) {
        Box box = box(node);
        var elements = Stream.<VisibleView>builder();
        if (node.has(Node.Flag.EDITABLE)) {
            elements.add(VisibleView.field(box, node.text()));
        } else if (node.className().contains("Image")) {
            elements.add(VisibleView.image(box));
        } else if (!node.text().isBlank()
                && node.tree().skip(1).noneMatch(below -> below.text().equals(node.text()))) {
            elements.add(VisibleView.text(box, node.text()));
        }
        if (node.has(Node.Flag.SCROLLABLE) || LIST.matcher(node.className()).find()) {
            elements.add(VisibleView.list(box));
        }
        return elements.build().filter(element -> box.area() > 0);
    }
}
