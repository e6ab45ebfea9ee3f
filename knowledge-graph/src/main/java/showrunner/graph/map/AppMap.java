package showrunner.graph.map;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import showrunner.device.ControlRef;
import showrunner.graph.GraphException;
import showrunner.graph.store.Ids;
import showrunner.graph.store.Queries;
import showrunner.graph.store.Row;
import showrunner.graph.store.Store;
import showrunner.graph.story.PropertyJson;

/** The map that the graph stores. Thread-safe. */
public final class AppMap {
    /** A picture's name comes from the graph, which on a team's server others write to. */
    private static final Pattern PICTURE = Pattern.compile("[0-9a-f]+\\.(png|jpg)");

    private final Store store;
    private final Path pictures;
    private final PropertyJson json = new PropertyJson();

    public AppMap(Store store, Path pictures) {
        this.store = store;
        this.pictures = pictures;
    }

    public ScreenMap read() {
        return read(store);
    }

    /** Adds what is new, in one transaction. A transition may lead to a screen that is already stored. */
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
            String picture = row.text("picture");
            boolean here = PICTURE.matcher(picture).matches() && Files.exists(pictures.resolve(picture));
            screens.add(new MapScreen(
                    row.text("id"),
                    row.text("name"),
                    row.text("activity"),
                    here ? pictures.resolve(picture) : null,
                    row.texts("controls").stream()
                            .map(text -> json.read(text, ControlRef.class))
                            .toList()));
            row.texts("transitions").stream().sorted().forEach(text -> transitions.add(json.read(text, MapEdge.class)));
        }
        return new ScreenMap(screens, transitions);
    }

    private Map<String, Object> row(MapScreen screen) {
        return Map.of(
                "id", screen.id(),
                "name", screen.name(),
                "activity", screen.activity(),
                "picture", keepPicture(screen),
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

    /** A copy, because old runs are pruned and imported folders go away. */
    private String keepPicture(MapScreen screen) {
        Path original = screen.picture();
        if (original == null || !Files.isRegularFile(original)) {
            return "";
        }
        boolean png = original.toString().toLowerCase(Locale.ROOT).endsWith(".png");
        String name = Ids.of(screen.id()) + (png ? ".png" : ".jpg");
        try {
            if (!Files.exists(pictures.resolve(name))) {
                Path draft = Files.createDirectories(pictures).resolve(UUID.randomUUID() + ".new");
                Files.move(Files.write(draft, Files.readAllBytes(original)), pictures.resolve(name), ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw new GraphException("Could not copy " + original + " to " + pictures + ": " + e, e);
        }
        return name;
    }
}
