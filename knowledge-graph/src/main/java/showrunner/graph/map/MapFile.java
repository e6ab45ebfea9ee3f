package showrunner.graph.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.device.ControlRef;
import showrunner.graph.GraphException;
import showrunner.graph.store.FileTurn;
import showrunner.graph.store.Room;
import showrunner.graph.story.PropertyJson;

/** The map of an embedded graph, in a file of its own: it needs no server, and outlasts a damaged store. */
public final class MapFile implements AppMap {
    private final Path file;
    private final MapPictures pictures;
    private final Runnable beforeReading;
    private final PropertyJson json = new PropertyJson();

    record Content(List<Entry> screens) {}

    record Entry(
            String id,
            String name,
            String activity,
            String picture,
            List<ControlRef> controls,
            @Nullable ScreenVisits visits,
            List<MapEdge> transitions) {}

    /** @param beforeReading brings in a map that is still kept elsewhere; merging does not wait for that */
    public MapFile(Path file, Path pictures, Runnable beforeReading) {
        this.file = file;
        this.pictures = new MapPictures(pictures);
        this.beforeReading = beforeReading;
    }

    @Override
    public ScreenMap read() {
        beforeReading.run();
        return stored();
    }

    @Override
    public void merge(Collection<MapScreen> screens, Collection<MapEdge> transitions) {
        if (screens.isEmpty() && transitions.isEmpty()) {
            return;
        }
        new FileTurn(file.resolveSibling("map.lock")).take(() -> {}, () -> {
            ScreenMap map = stored().with(screens, transitions);
            List<Entry> entries = map.screens().stream()
                    .sorted(Comparator.comparing(MapScreen::id))
                    .map(screen -> entry(screen, map.from(screen.id())))
                    .toList();
            Room.write(file, json.write(new Content(entries)).getBytes(UTF_8));
            return true;
        });
    }

    /** Sorted, so that the way which a search finds does not depend on the order of earlier runs. */
    private Entry entry(MapScreen screen, List<MapEdge> exits) {
        return new Entry(
                screen.id(),
                screen.name(),
                screen.activity(),
                pictures.keep(screen),
                screen.controls(),
                screen.visits(),
                exits.stream().sorted(Comparator.comparing(json::write)).toList());
    }

    private ScreenMap stored() {
        if (!Files.exists(file)) {
            return ScreenMap.EMPTY;
        }
        List<Entry> entries;
        try {
            entries = json.read(Files.readString(file), Content.class).screens();
        } catch (IOException | GraphException e) {
            throw new GraphException(
                    "The app map " + file + " cannot be read. Restore it, or delete it to start an empty map.", e);
        }
        return new ScreenMap(
                entries.stream()
                        .map(entry -> new MapScreen(
                                entry.id(),
                                entry.name(),
                                entry.activity(),
                                pictures.find(entry.picture()),
                                entry.controls(),
                                Objects.requireNonNullElse(entry.visits(), ScreenVisits.NONE)))
                        .toList(),
                entries.stream().flatMap(entry -> entry.transitions().stream()).toList());
    }
}
