package showrunner.graph.map.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Node.Flag;
import showrunner.device.Screen;
import showrunner.device.Screenshot;

/** A hierarchy as both tools store one: a flat list of views that name their children. They differ in their keys. */
final class Views {
    private static final int DEEPEST = 200;
    private static final Map<Flag, String> FLAGS = Map.of(
            Flag.ENABLED, "enabled",
            Flag.CLICKABLE, "clickable",
            Flag.LONG_CLICKABLE, "long_clickable",
            Flag.SCROLLABLE, "scrollable",
            Flag.EDITABLE, "editable",
            Flag.CHECKABLE, "checkable",
            Flag.CHECKED, "checked",
            Flag.SELECTED, "selected",
            Flag.FOCUSABLE, "focusable",
            Flag.PASSWORD, "is_password");

    private final JsonNode list;
    private final Map<Integer, JsonNode> byId = new HashMap<>();

    Views(JsonNode list) {
        this.list = list;
        for (int i = 0; list.isArray() && i < list.size(); i++) {
            byId.put(either(list.get(i), "id", "temp_id").asInt(i), list.get(i));
        }
    }

    /** With no picture in it: the map needs only its size. */
    Optional<Screen> screen(int width, int height, String activity) {
        if (byId.isEmpty()) {
            return Optional.empty();
        }
        Node root = node(list.get(0), new HashSet<>(), 0);
        var blank = new Screenshot(
                new byte[0],
                width > 0 ? width : root.bounds().right(),
                height > 0 ? height : root.bounds().bottom());
        return Optional.of(new Screen(blank, List.of(root), root.app(), activity));
    }

    /** The view at a path of child numbers such as "0.2.1", whose first number is the root's. */
    Optional<Bounds> at(String childSequence) {
        JsonNode view = byId.isEmpty() ? null : list.get(0);
        String[] numbers = childSequence.split("\\.", -1);
        for (int i = 1; view != null && i < numbers.length; i++) {
            int number = numbers[i].matches("\\d{1,6}") ? Integer.parseInt(numbers[i]) : -1;
            view = byId.get(children(view).path(number).asInt(-1));
        }
        return childSequence.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(view).map(Views::bounds);
    }

    Optional<Bounds> withHash(String hash) {
        return list.valueStream()
                .filter(view -> text(view.path("view_str")).equals(hash))
                .findFirst()
                .map(Views::bounds);
    }

    private Node node(JsonNode view, Set<Integer> used, int depth) {
        List<Node> children = new ArrayList<>();
        for (JsonNode id : children(view)) {
            JsonNode child = byId.get(id.asInt(-1));
            if (child != null
                    && depth < DEEPEST
                    && either(child, "visible_to_user", "visible").asBoolean(true)
                    && used.add(id.asInt())) {
                children.add(node(child, used, depth + 1));
            }
        }
        Set<Flag> flags = FLAGS.keySet().stream()
                .filter(flag -> view.path(FLAGS.get(flag)).asBoolean())
                .collect(Collectors.toSet());
        return new Node(
                text(either(view, "accessibility_class_name", "class")),
                text(either(view, "resource_name", "resource_id")),
                text(view.path("text")),
                text(view.path("content_description")),
                text(view.path("hint_text")),
                text(either(view, "package_name", "package")),
                bounds(view),
                flags,
                children);
    }

    private static JsonNode children(JsonNode view) {
        return either(view, "child_ids", "children");
    }

    /** Four numbers, or two corners. */
    static Bounds bounds(JsonNode view) {
        JsonNode box = view.path("bounds");
        IntFunction<JsonNode> side =
                i -> box.path(0).isArray() ? box.path(i / 2).path(i % 2) : box.path(i);
        return new Bounds(
                side.apply(0).asInt(),
                side.apply(1).asInt(),
                side.apply(2).asInt(),
                side.apply(3).asInt());
    }

    private static JsonNode either(JsonNode view, String robo, String droidBot) {
        return view.has(robo) ? view.path(robo) : view.path(droidBot);
    }

    /** Without the invisible direction marks that Android's pseudo-locales put around words. */
    static String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asText().replaceAll("[\\u200E\\u200F]", "") : "";
    }
}
