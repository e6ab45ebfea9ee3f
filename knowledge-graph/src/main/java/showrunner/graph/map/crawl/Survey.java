package showrunner.graph.map.crawl;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Controls;
import showrunner.device.Screen;
import showrunner.device.ScreenIdentity;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.store.Ids;

/** Gathers a crawl's screens and actions, and what it lacks. */
final class Survey {
    private static final int MOST_NAMED = 8;

    private final String tool;
    private final Map<String, MapScreen> screens = new LinkedHashMap<>();
    private final Map<String, Screen> hierarchies = new HashMap<>();
    private final Map<String, List<Control>> controls = new HashMap<>();
    private final Set<String> outside = new HashSet<>();
    private final List<MapEdge> transitions = new ArrayList<>();
    private final Map<String, Set<String>> lacks = new LinkedHashMap<>();

    Survey(String tool) {
        this.tool = tool;
    }

    boolean has(String id) {
        return screens.containsKey(id);
    }

    void screen(String id, String activity, Optional<Screen> hierarchy, Optional<Path> picture) {
        String name = activity.isEmpty() ? "Screen " + id : activity.substring(activity.lastIndexOf('.') + 1);
        MapScreen seen = hierarchy
                .map(screen -> MapScreen.of(screen, picture.orElse(null)))
                .orElse(new MapScreen(id, name, activity, picture.orElse(null), List.of()));
        screens.put(id, withId(seen, id));
        hierarchy.ifPresentOrElse(screen -> hierarchies.put(id, screen), () -> lack("Screens with no hierarchy", id));
        if (picture.isEmpty()) {
            lack("Screens with no picture", id);
        }
    }

    /** Where a crawl starts, before the app does. It is no screen of the app. */
    void outside(String id) {
        screens.put(id, new MapScreen(id, "Before the app starts", "", null, List.of()));
        outside.add(id);
    }

    /** The control that a view of a screen is, or is part of. */
    Optional<ControlRef> control(String screenId, Bounds view) {
        Screen screen = hierarchies.get(screenId);
        if (screen == null) {
            return Optional.empty();
        }
        List<Control> all = controls.computeIfAbsent(screenId, id -> Controls.of(screen));
        return all.stream()
                .filter(control ->
                        control.role().touchable() && control.bounds().equals(view))
                .findFirst()
                .or(() -> all.stream()
                        .filter(control -> control.role() == Control.Role.LIST
                                && control.bounds().equals(view))
                        .findFirst())
                .or(() -> Controls.at(all, view.centre()))
                .map(control -> ControlRef.of(control, all));
    }

    /** A control that is known only by what the action says of it. */
    static ControlRef described(ActionKind kind, String label, String resourceId) {
        Control.Role role = switch (kind) {
            case INPUT -> Control.Role.FIELD;
            case SCROLL, SWIPE -> Control.Role.LIST;
            default -> Control.Role.BUTTON;
        };
        return new ControlRef(role, label, resourceId.substring(resourceId.indexOf('/') + 1), List.of(), 0);
    }

    void add(MapEdge transition) {
        transitions.add(transition);
        if (outside.contains(transition.from())) {
            transitions.add(MapEdge.start(transition.to()));
        }
    }

    void lack(String kind, String which) {
        lacks.computeIfAbsent(kind, key -> new LinkedHashSet<>()).add(which);
    }

    /** @param fingerprint tells this crawl's screens from another's of the same numbers */
    Crawl finish(String fingerprint) {
        String crawl = Ids.of(fingerprint).substring(0, 6);
        Map<String, String> ids = new HashMap<>();
        for (String id : screens.keySet()) {
            Screen hierarchy = hierarchies.get(id);
            ids.put(
                    id,
                    hierarchy == null
                            ? crawl + "-" + id
                            : ScreenIdentity.of(hierarchy).id());
        }
        var byIdentity = new ScreenMap(
                screens.values().stream()
                        .filter(screen -> !outside.contains(screen.id()))
                        .map(screen -> withId(screen, ids.getOrDefault(screen.id(), "")))
                        .toList(),
                transitions.stream()
                        .map(move -> new MapEdge(
                                ids.getOrDefault(move.from(), ""),
                                move.kind(),
                                move.control(),
                                move.value(),
                                move.direction(),
                                ids.getOrDefault(move.to(), "")))
                        .toList());
        List<String> lines = new ArrayList<>();
        lacks.forEach((kind, which) -> lines.add("%s (%d): %s%s"
                .formatted(
                        kind,
                        which.size(),
                        which.stream().limit(MOST_NAMED).collect(Collectors.joining(", ")),
                        which.size() > MOST_NAMED ? ", ..." : "")));
        return new Crawl(tool, new ScreenMap(screens.values(), transitions), byIdentity, lines);
    }

    private static MapScreen withId(MapScreen screen, String id) {
        return new MapScreen(id, screen.name(), screen.activity(), screen.picture(), screen.controls());
    }
}
