package showrunner.device.embedded;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.embedded.protocol.Snapshot;
import showrunner.embedded.protocol.ViewNode;

/** Turns what the Android process shows into a screen. */
final class Screens {
    private Screens() {}

    static Screen of(Snapshot frame) {
        var screenshot = new Screenshot(frame.png(), frame.width(), frame.height());
        Map<Boolean, List<Node>> windows = nodes(frame.windows(), frame.app()).stream()
                .collect(Collectors.partitioningBy(window -> window.className().equals(Snapshot.KEYBOARD)));
        Bounds keyboard = windows.getOrDefault(true, List.of()).stream()
                .map(Node::bounds)
                .findFirst()
                .orElse(new Bounds(0, 0, 0, 0));
        return new Screen(screenshot, windows.getOrDefault(false, List.of()), frame.app(), frame.activity(), keyboard);
    }

    private static List<Node> nodes(List<ViewNode> elements, String app) {
        return elements.stream().map(element -> node(element, app)).toList();
    }

    private static Node node(ViewNode element, String app) {
        ViewNode.Box box = element.box();
        return new Node(
                element.className(),
                element.id(),
                element.text(),
                element.description(),
                element.hint(),
                app,
                new Bounds(box.left(), box.top(), box.right(), box.bottom()),
                element.traits().stream()
                        .map(trait -> Node.Flag.valueOf(trait.name()))
                        .collect(Collectors.toSet()),
                nodes(element.children(), app));
    }
}
