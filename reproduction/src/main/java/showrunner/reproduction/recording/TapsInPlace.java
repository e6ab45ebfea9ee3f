package showrunner.reproduction.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.PlayedRoute;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.evidence.Move;

/**
 * The taps of a recording that lead to no other screen, so that no path holds them, though a later screen may need them.
 * Where the recording shows a screen change in place, the tap is the one that a played route to a later screen made too.
 */
final class TapsInPlace {
    private final Map<String, Move> byScreen = new HashMap<>();

    TapsInPlace(ScreenMap map, MapPath path) {
        var moves = new EdgeMoves(map);
        path.sighted().forEach((place, screen) -> {
            if (screen.equals(path.sighted().get(place - 1))) {
                List<String> played = path.sighted().tailMap(place).values().stream()
                        .filter(later -> !later.equals(screen))
                        .flatMap(later -> map.screen(later).stream())
                        .flatMap(later -> Stream.ofNullable(later.visits().route()))
                        .flatMap(TapsInPlace::madeInPlace)
                        .toList();
                List<Move> taps = map.from(screen).stream()
                        .filter(edge ->
                                edge.kind() == ActionKind.TAP && edge.to().equals(screen))
                        .map(moves::move)
                        // A played sentence may go on to name the control's row.
                        .filter(tap -> played.stream().anyMatch(sentence -> sentence.startsWith(tap.sentence())))
                        .toList();
                if (taps.size() == 1) {
                    byScreen.putIfAbsent(screen, taps.get(0));
                }
            }
        });
    }

    /** Each is given once, when its screen is first left: a second tap might undo it. */
    Optional<Move> takeBefore(MapEdge transition) {
        return Optional.ofNullable(byScreen.remove(transition.from()));
    }

    private static Stream<String> madeInPlace(PlayedRoute route) {
        List<PlayedRoute.Leg> legs = route.legs();
        return IntStream.range(0, legs.size() - 1)
                .filter(i -> legs.get(i).from().equals(legs.get(i + 1).from()))
                .mapToObj(i -> legs.get(i).sentence());
    }
}
