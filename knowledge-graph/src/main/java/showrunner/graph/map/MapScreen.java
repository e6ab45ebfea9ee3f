package showrunner.graph.map;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Controls;
import showrunner.device.Screen;
import showrunner.device.ScreenIdentity;

/**
 * A screen of the app.
 *
 * @param id its {@link ScreenIdentity}'s, when its hierarchy was known
 * @param picture a PNG or JPEG file; the stored map keeps a copy of its own
 * @param controls what can be touched on it
 */
public record MapScreen(
        String id,
        String name,
        String activity,
        @Nullable Path picture,
        List<ControlRef> controls,
        ScreenVisits visits) {
    public MapScreen {
        controls = List.copyOf(controls);
    }

    /** A screen that no run has learnt more of. */
    public MapScreen(String id, String name, String activity, @Nullable Path picture, List<ControlRef> controls) {
        this(id, name, activity, picture, controls, ScreenVisits.NONE);
    }

    public static MapScreen of(Screen screen, @Nullable Path picture) {
        ScreenIdentity identity = ScreenIdentity.of(screen);
        List<Control> all = Controls.of(screen);
        List<ControlRef> touchable = all.stream()
                .filter(control -> control.role().touchable())
                .map(control -> ControlRef.of(control, all))
                .toList();
        return new MapScreen(identity.id(), identity.name(), screen.activity(), picture, touchable);
    }

    /** This screen with what a later visit adds. */
    public MapScreen visited(ScreenVisits later) {
        return new MapScreen(id, name, activity, picture, controls, visits.with(later));
    }

    /** This screen with what another sight of it adds, such as the controls that scrolling revealed. */
    MapScreen with(MapScreen other) {
        Map<String, ControlRef> both = new LinkedHashMap<>();
        Stream.concat(controls.stream(), other.controls.stream())
                .forEach(control -> both.putIfAbsent(ControlKeys.of(control), control));
        return new MapScreen(
                id,
                name.isEmpty() ? other.name : name,
                activity.isEmpty() ? other.activity : activity,
                picture == null ? other.picture : picture,
                both.values().stream().limit(ScreenMap.MOST_CONTROLS).toList(),
                visits.with(other.visits));
    }
}
