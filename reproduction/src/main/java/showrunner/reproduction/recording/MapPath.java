package showrunner.reproduction.recording;

import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Stream;
import showrunner.graph.map.MapEdge;

/**
 * A path through the app map.
 *
 * @param sighted for each keyframe that lies on it, by its place among the keyframes, the id of its screen
 */
public record MapPath(String start, List<MapEdge> transitions, NavigableMap<Integer, String> sighted) {
    /** The ids of its screens in order, the first included. */
    public List<String> screens() {
        return Stream.concat(Stream.of(start), transitions.stream().map(MapEdge::to))
                .toList();
    }

    public String end() {
        return screens().get(transitions.size());
    }
}
