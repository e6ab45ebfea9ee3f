package showrunner.review.web;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.graph.map.DeadEnd;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;

/** What the page calls the screens, controls and actions of the app map. */
final class MapWording {
    private static final int TELLING_CONTROLS = 2;
    private static final int LONGEST_LABEL = 24;

    private MapWording() {}

    /** A name of its own for each screen's id: its title, then what opens it, then its controls, as far as needed. */
    static Map<String, String> names(ScreenMap map) {
        Map<String, List<MapScreen>> byTitle = map.screens().stream().collect(Collectors.groupingBy(MapWording::title));
        Map<String, Integer> uses = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        for (MapScreen screen : map.screens()) {
            List<MapScreen> twins = byTitle.getOrDefault(title(screen), List.of());
            String opener = opener(map, screen);
            List<MapScreen> alike = twins.stream()
                    .filter(twin -> opener(map, twin).equals(opener))
                    .toList();
            String name = title(screen)
                    + (alike.size() == twins.size() || opener.isEmpty() ? "" : ", from " + opener)
                    + tellingControls(screen, alike);
            int use = uses.merge(name, 1, Integer::sum);
            names.put(screen.id(), use == 1 ? name : name + " " + use);
        }
        return names;
    }

    /** The title of the screen that its route comes from, or empty. */
    private static String opener(ScreenMap map, MapScreen screen) {
        return Stream.ofNullable(screen.visits().route())
                .flatMap(route -> route.legs().stream())
                .filter(leg -> !leg.from().equals(screen.id()))
                .reduce((earlier, later) -> later)
                .flatMap(leg -> map.screen(leg.from()))
                .map(MapWording::title)
                .orElse("");
    }

    private static String tellingControls(MapScreen screen, List<MapScreen> twins) {
        String telling = labels(screen).stream()
                .filter(label -> !twins.stream().allMatch(twin -> labels(twin).contains(label)))
                .limit(TELLING_CONTROLS)
                .map(label -> Plain.line(label, LONGEST_LABEL))
                .collect(Collectors.joining(", "));
        return telling.isEmpty() ? "" : " (" + telling + ")";
    }

    /** @param screen the one that the action was made on */
    static String action(MapEdge edge, MapScreen screen) {
        String direction = edge.direction() == null ? "" : " " + Json.word(edge.direction());
        return action(verb(edge.kind()) + direction, edge.control(), screen);
    }

    static String action(DeadEnd end, MapScreen screen) {
        return action(verb(end.kind()), end.control(), screen);
    }

    /** With its row, if it lies in one of that screen's. */
    static String control(ControlRef control, MapScreen screen) {
        String label = control.label().isEmpty() ? control.id() : control.label();
        String name = label.isEmpty() ? "an unnamed " + Json.word(control.role()) : "\"" + label + "\"";
        return name
                + control.context().stream()
                        .filter(text -> control.role() != Control.Role.ITEM && isRow(text, screen))
                        .findFirst()
                        .map(row -> " next to \"" + row + "\"")
                        .orElse("");
    }

    private static boolean isRow(String text, MapScreen screen) {
        return screen.controls().stream()
                .anyMatch(row -> row.role() == Control.Role.ITEM && row.label().equals(text));
    }

    private static String action(String verb, @Nullable ControlRef control, MapScreen screen) {
        return control == null || control.role() == Control.Role.LIST ? verb : verb + " " + control(control, screen);
    }

    private static String verb(ActionKind kind) {
        return switch (kind) {
            case LONG_TAP -> "Long-press";
            case INPUT -> "Type into";
            case BACK -> "Go back";
            case LANDSCAPE, PORTRAIT -> "Rotate to " + kind.word();
            default ->
                kind.word().substring(0, 1).toUpperCase(Locale.ROOT)
                        + kind.word().substring(1);
        };
    }

    private static String title(MapScreen screen) {
        String title = screen.name().isEmpty() ? screen.activity() : screen.name();
        return title.isEmpty() ? "Unnamed screen" : title;
    }

    private static List<String> labels(MapScreen screen) {
        return screen.controls().stream()
                .map(ControlRef::label)
                .filter(label -> !label.isBlank())
                .distinct()
                .toList();
    }
}
