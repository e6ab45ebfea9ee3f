package showrunner.reproduction.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.ControlRef;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.language.Vocabulary;
import showrunner.vision.matching.ScreenMatch;
import showrunner.vision.path.Graph;
import showrunner.vision.path.WalkSearch;
import showrunner.vision.path.Waypoint;
import showrunner.vision.recording.Keyframe;

/** Searches the app map for the path that agrees best with a recording's keyframes. */
final class KeyframeAligner {
    /** Where Back and Up lead depends on the way there, so another way of the same length is safer. */
    private static final double GOING_BACK = 1.4;

    /** A way to a screen should not delete or save something on the way, unless the recording leaves no other. */
    private static final double CHANGING_DATA = 2.5;

    /** People go back far more often than crawlers do, so Back is taken to undo a tap where the map does not say. */
    private static final double GUESSING = 3;

    private static final double LEAVING_THE_APP = 4;

    private final ScreenMap map;
    private final List<MapScreen> screens;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Waypoint> sightings;
    private final Set<MapEdge> guessedBacks = new LinkedHashSet<>();

    KeyframeAligner(ScreenMap map, List<Keyframe> keyframes, List<List<ScreenMatch>> matches) {
        this.map = map;
        this.screens = map.screens();
        this.sightings = new ArrayList<>(Waypoint.ofMatches(matches));
        BriefKeyframes.among(keyframes, matches)
                .forEach(place -> sightings.set(place, sightings.get(place).inPassing()));
        screens.forEach(screen -> numbers.put(screen.id(), numbers.size()));
        List<String> starts = map.starts();
        for (MapEdge transition : map.transitions()) {
            if (transition.kind() == ActionKind.TAP && !starts.contains(transition.to())) {
                guessedBacks.add(new MapEdge(transition.to(), ActionKind.BACK, null, null, null, transition.from()));
            }
        }
        map.transitions().forEach(guessedBacks::remove);
    }

    /** A map that does not say where a launch lands is taken to begin at its first screen. */
    Optional<MapPath> fromLaunch() {
        List<String> first = screens.stream().limit(1).map(MapScreen::id).toList();
        return search(map.starts().isEmpty() ? first : map.starts(), sightings, Set.of());
    }

    /** The path from a screen through what is left of a planned one, from that keyframe on. */
    Optional<MapPath> onwards(String screen, MapPath planned, int keyframe, Set<MapEdge> closed) {
        List<Waypoint> left = new ArrayList<>(Collections.nCopies(sightings.size(), new Waypoint(Map.of(), 0)));
        planned.sighted().tailMap(keyframe, true).forEach((place, id) -> left.set(place, Waypoint.of(number(id))));
        return search(List.of(screen), left, closed);
    }

    private Optional<MapPath> search(List<String> starts, List<Waypoint> sequence, Set<MapEdge> closed) {
        List<MapEdge> open = Stream.concat(map.transitions().stream(), guessedBacks.stream())
                .filter(transition -> !transition.from().equals(transition.to()) && !closed.contains(transition))
                .toList();
        List<Graph.Edge> edges = open.stream()
                .map(transition -> new Graph.Edge(number(transition.from()), number(transition.to()), cost(transition)))
                .toList();
        var graph = new Graph(screens.size(), starts.stream().map(this::number).toList(), edges);
        return WalkSearch.best(graph, sequence).map(walk -> {
            var sighted = new TreeMap<Integer, String>();
            walk.sighted()
                    .forEach((place, screen) ->
                            sighted.put(place, screens.get(screen).id()));
            return new MapPath(
                    screens.get(walk.start()).id(),
                    walk.edges().stream().map(open::get).toList(),
                    sighted);
        });
    }

    private double cost(MapEdge transition) {
        ControlRef control = transition.control();
        String label = control == null ? "" : control.label();
        return switch (transition.kind()) {
            case BACK -> guessedBacks.contains(transition) ? GUESSING : GOING_BACK;
            case HOME, LAUNCH, RESTART -> LEAVING_THE_APP;
            default ->
                Vocabulary.UP.is(label)
                        ? GOING_BACK
                        : Vocabulary.RISKY.begins(label) || Vocabulary.COMMIT.is(label) ? CHANGING_DATA : 1;
        };
    }

    private int number(String id) {
        return Objects.requireNonNull(numbers.get(id));
    }
}
