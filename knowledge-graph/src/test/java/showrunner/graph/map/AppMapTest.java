package showrunner.graph.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.graph.SharedServer;

class AppMapTest {
    private static final ControlRef NEW = button("New");
    private static final ControlRef HELP = button("Help");

    @RegisterExtension
    final SharedServer server = new SharedServer();

    private static ControlRef button(String label) {
        return new ControlRef(Control.Role.BUTTON, label, "", List.of(), 0);
    }

    private static MapScreen screen(String id, Path picture, ControlRef... controls) {
        return new MapScreen(id, id, "notes.Main", picture, List.of(controls));
    }

    private static MapEdge tap(String from, ControlRef control, String to) {
        return new MapEdge(from, ActionKind.TAP, control, null, null, to);
    }

    @Test
    void sightsOfAScreenAddUpAndATransitionCountsOnce(@TempDir Path run) throws IOException {
        Path picture = Files.write(run.resolve("1.png"), new byte[] {1, 2, 3});
        AppMap map = server.open().appMap();

        map.merge(List.of(screen("list", picture, NEW), screen("editor", null)), List.of(tap("list", NEW, "editor")));
        Files.delete(picture);
        map.merge(
                List.of(screen("list", null, HELP)), List.of(tap("list", NEW, "editor"), tap("list", HELP, "nowhere")));

        ScreenMap read = server.open().appMap().read();
        assertThat(read.transitions()).containsExactly(tap("list", NEW, "editor"));
        assertThat(read.untried("list")).containsExactly(HELP);
        assertThat(read.screen("list").orElseThrow().picture()).hasBinaryContent(new byte[] {1, 2, 3});
    }

    @Test
    void aCrashIsTriedButNoTransitionAndTheShortestRouteOfTheLatestVersionIsKept() {
        AppMap map = server.open().appMap();
        var crash = new DeadEnd(ActionKind.TAP, HELP, DeadEnd.Ending.CRASHED, "1");
        MapScreen list = screen("list", null, NEW, HELP);

        map.merge(List.of(list.visited(new ScreenVisits(route("1", 2), List.of(crash)))), List.of());
        map.merge(List.of(list.visited(new ScreenVisits(route("1", 3), List.of()))), List.of());
        assertThat(map.read().screens().get(0).visits()).isEqualTo(new ScreenVisits(route("1", 2), List.of(crash)));
        assertThat(map.read().untried("list")).containsExactly(NEW);
        assertThat(map.read().transitions()).isEmpty();

        map.merge(List.of(list.visited(new ScreenVisits(route("2", 4), List.of()))), List.of());
        assertThat(map.read().screens().get(0).visits().route()).isEqualTo(route("2", 4));
    }

    private static PlayedRoute route(String version, int length) {
        return new PlayedRoute(version, Collections.nCopies(length, new PlayedRoute.Leg("Tap Next", "welcome")));
    }

    @Test
    void aPathIsTheShortestOneKnown() {
        var map = new ScreenMap(
                Stream.of("a", "b", "c", "d").map(id -> screen(id, null)).toList(),
                List.of(tap("a", NEW, "b"), tap("b", NEW, "a"), tap("b", HELP, "c"), tap("a", HELP, "c")));

        assertThat(map.path("a", "c")).contains(List.of(tap("a", HELP, "c")));
        assertThat(map.path("a", "a")).contains(List.of());
        assertThat(map.path("a", "d")).isEmpty();
    }
}
