package showrunner.graph.map;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import showrunner.device.ControlRef;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.store.Store;
import showrunner.graph.story.PropertyJson;

/** The map as nodes of the graph: on a team's server, and in a store from release 0.1.0. */
public final class MapNodes implements AppMap {
    private final Store store;
    private final MapPictures pictures;
    private final PropertyJson json = new PropertyJson();

    public MapNodes(Store store, Path pictures) {
        this.store = store;
        this.pictures = new MapPictures(pictures);
    }

    @Override
    public ScreenMap read() {
        return read(store);
    }

    @Override
    public void merge(Collection<MapScreen> screens, Collection<MapEdge> transitions) {
        if (screens.isEmpty() && transitions.isEmpty()) {
            return;
        }
        store.write(graph -> {
            ScreenMap before = read(graph);
            ScreenMap after = before.with(screens, transitions);
            List<Map<String, Object>> changed = after.screens().stream()
                    .filter(screen -> !before.screen(screen.id()).equals(Optional.of(screen)))
                    .map(this::row)
                    .toList();
            Set<MapEdge> known = Set.copyOf(before.transitions());
            List<Map<String, String>> added = after.transitions().stream()
                    .filter(transition -> !known.contains(transition))
                    .map(this::row)
                    .toList();
            graph.run("store-map", Map.of("screens", changed, "transitions", added));
        });
    }

    private ScreenMap read(Queries graph) {
        List<MapScreen> screens = new ArrayList<>();
        List<MapEdge> transitions = new ArrayList<>();
        for (Row row : graph.run("map")) {
            screens.add(new MapScreen(
                    row.text("id"),
                    row.text("name"),
                    row.text("activity"),
                    pictures.find(row.text("picture")),
                    row.texts("controls").stream()
                            .map(text -> json.read(text, ControlRef.class))
                            .toList(),
                    row.text("visits").isEmpty()
                            ? ScreenVisits.NONE
                            : json.read(row.text("visits"), ScreenVisits.class)));
            row.texts("transitions").stream().sorted().forEach(text -> transitions.add(json.read(text, MapEdge.class)));
        }
        return new ScreenMap(screens, transitions);
    }

    private Map<String, Object> row(MapScreen screen) {
        return Map.of(
                "id", screen.id(),
                "name", screen.name(),
                "activity", screen.activity(),
                "picture", pictures.keep(screen),
                "visits", json.write(screen.visits()),
                "controls", screen.controls().stream().map(json::write).toList());
    }

    private Map<String, String> row(MapEdge transition) {
        return Map.of(
                "from", transition.from(),
                "to", transition.to(),
                "kind", transition.kind().word(),
                "control",
                        transition.control() == null ? "" : transition.control().label(),
                "transition", json.write(transition));
    }
}
