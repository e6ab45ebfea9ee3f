package showrunner.graph.map;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.device.ControlRef;

/** The map at one moment. Immutable. */
public final class ScreenMap {
    public static final ScreenMap EMPTY = new ScreenMap(List.of(), List.of());

    /** A list of changing content would otherwise add controls for ever. */
    static final int MOST_CONTROLS = 200;

    private final Map<String, MapScreen> screens = new LinkedHashMap<>();
    private final Map<String, List<MapEdge>> exits = new LinkedHashMap<>();

    /** Several sights of one screen are merged, a transition counts once, and one whose screens are not given is left out. */
    public ScreenMap(Collection<MapScreen> screens, Collection<MapEdge> transitions) {
        screens.forEach(screen ->
                this.screens.compute(screen.id(), (id, known) -> (known == null ? screen : known).with(screen)));
        Set<String> seen = new HashSet<>();
        for (MapEdge transition : transitions) {
            if (this.screens.containsKey(transition.from())
                    && this.screens.containsKey(transition.to())
                    && seen.add(transition.key())) {
                exits.computeIfAbsent(transition.from(), id -> new ArrayList<>())
                        .add(transition);
            }
        }
    }

    public List<MapScreen> screens() {
        return List.copyOf(screens.values());
    }

    public Optional<MapScreen> screen(String id) {
        return Optional.ofNullable(screens.get(id));
    }

    public List<MapEdge> transitions() {
        return exits.values().stream().flatMap(List::stream).toList();
    }

    /** The ids of the screens on which a launch has landed. */
    public List<String> starts() {
        return transitions().stream()
                .filter(MapEdge::marksAStart)
                .map(MapEdge::from)
                .toList();
    }

    public List<MapEdge> from(String screenId) {
        return List.copyOf(exits.getOrDefault(screenId, List.of()));
    }

    /** The controls of a screen that no recorded action has touched. */
    public List<ControlRef> untried(String screenId) {
        Set<String> tried = Stream.concat(
                        from(screenId).stream().flatMap(transition -> Stream.ofNullable(transition.control())),
                        screen(screenId).stream()
                                .flatMap(screen -> screen.visits().deadEnds().stream())
                                .flatMap(end -> Stream.ofNullable(end.control())))
                .map(ControlKeys::of)
                .collect(Collectors.toSet());
        return screen(screenId).stream()
                .flatMap(screen -> screen.controls().stream())
                .filter(control -> !tried.contains(ControlKeys.of(control)))
                .toList();
    }

    /** The fewest actions from one screen to another: none when they are the same, and empty when no way is known. */
    public Optional<List<MapEdge>> path(String from, String to) {
        Map<String, MapEdge> cameBy = new HashMap<>();
        Deque<String> frontier = new ArrayDeque<>(List.of(from));
        while (!frontier.isEmpty()) {
            String at = frontier.remove();
            if (at.equals(to) && screens.containsKey(at)) {
                Deque<MapEdge> path = new ArrayDeque<>();
                for (MapEdge last = cameBy.get(at); last != null; last = cameBy.get(last.from())) {
                    path.addFirst(last);
                }
                return Optional.of(List.copyOf(path));
            }
            for (MapEdge exit : exits.getOrDefault(at, List.of())) {
                if (!exit.to().equals(from) && cameBy.putIfAbsent(exit.to(), exit) == null) {
                    frontier.add(exit.to());
                }
            }
        }
        return Optional.empty();
    }

    /** This map with more in it. */
    public ScreenMap with(Collection<MapScreen> moreScreens, Collection<MapEdge> moreTransitions) {
        return new ScreenMap(
                Stream.concat(screens.values().stream(), moreScreens.stream()).toList(),
                Stream.concat(transitions().stream(), moreTransitions.stream()).toList());
    }
}
