package showrunner.review.web;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.graph.map.DeadEnd;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;

/** What the page calls the screens, controls and actions of the app map. */
final class MapWording {
    private static final int TELLING_CONTROLS = 2;
    private static final int LONGEST_LABEL = 24;

    private MapWording() {}

    /** A name of its own for each screen's id. Screens with one title are told apart by their controls. */
    static Map<String, String> names(List<MapScreen> screens) {
        Map<String, List<MapScreen>> byTitle = screens.stream().collect(Collectors.groupingBy(MapWording::title));
        Map<String, Integer> uses = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        for (MapScreen screen : screens) {
            List<MapScreen> twins = byTitle.getOrDefault(title(screen), List.of());
            String telling = labels(screen).stream()
                    .filter(label ->
                            !twins.stream().allMatch(twin -> labels(twin).contains(label)))
                    .sorted(Comparator.comparingLong(label -> twins.stream()
                            .filter(twin -> labels(twin).contains(label))
                            .count()))
                    .limit(TELLING_CONTROLS)
                    .map(label -> Plain.line(label, LONGEST_LABEL))
                    .collect(Collectors.joining(", "));
            String name = title(screen) + (telling.isEmpty() ? "" : " (" + telling + ")");
            int use = uses.merge(name, 1, Integer::sum);
            names.put(screen.id(), use == 1 ? name : name + " " + use);
        }
        return names;
    }

    static String action(MapEdge edge) {
        String direction = edge.direction() == null ? "" : " " + Json.word(edge.direction());
        return action(edge.kind().word() + direction, edge.control());
    }

    static String action(DeadEnd end) {
        return action(end.kind().word(), end.control());
    }

    /** With its row, if it lies in one. */
    static String control(ControlRef control) {
        String label = control.label().isEmpty() ? control.id() : control.label();
        String name = label.isEmpty() ? "an unnamed " + Json.word(control.role()) : "\"" + label + "\"";
        boolean inRow =
                control.role() != Control.Role.ITEM && !control.context().isEmpty();
        return inRow ? name + " next to \"" + control.context().get(0) + "\"" : name;
    }

    private static String action(String verb, @Nullable ControlRef control) {
        String words = verb.substring(0, 1).toUpperCase(Locale.ROOT) + verb.substring(1);
        return control == null || control.role() == Control.Role.LIST ? words : words + " " + control(control);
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
