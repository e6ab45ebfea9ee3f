package showrunner.graph.map;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What runs have learnt of a screen beyond its controls and transitions.
 *
 * @param route null until a run has come to it from a fresh start
 */
public record ScreenVisits(@Nullable PlayedRoute route, List<DeadEnd> deadEnds) {
    public static final ScreenVisits NONE = new ScreenVisits(null, List.of());

    public ScreenVisits {
        deadEnds = List.copyOf(deadEnds);
    }

    ScreenVisits with(ScreenVisits later) {
        Map<String, DeadEnd> both = new LinkedHashMap<>();
        Stream.concat(deadEnds.stream(), later.deadEnds.stream()).forEach(end -> both.put(end.key(), end));
        PlayedRoute best = later.route == null ? route : route == null ? later.route : route.orLater(later.route);
        return new ScreenVisits(
                best, both.values().stream().limit(ScreenMap.MOST_CONTROLS).toList());
    }
}
