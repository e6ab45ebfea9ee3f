package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.graph.map.DeadEnd;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.PlayedRoute;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.markdown.StoryFile;

/** The app map: how to reach each screen, and what was tried on it. */
final class MapRoutes {
    private record Exit(String action, String to) {}

    private record Ended(String action, DeadEnd.Ending ending, String appVersion) {}

    /** @param played false for a path through the map, whose actions were never made in one go */
    private record Way(boolean played, List<PlayedRoute.Leg> legs) {}

    private record Place(
            String id,
            String name,
            boolean start,
            boolean pictured,
            int controls,
            List<String> untried,
            List<Exit> exits,
            List<Ended> deadEnds,
            @Nullable Way route) {}

    private final LazyGraph graph;
    /** As last drawn, so that each thumbnail does not read the map again. */
    private volatile ScreenMap drawn = ScreenMap.EMPTY;

    MapRoutes(LazyGraph graph) {
        this.graph = graph;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/map", request -> {
            ScreenMap map = read();
            Map<String, String> names = MapWording.names(map.screens());
            Replies.json(
                    request,
                    map.screens().stream()
                            .map(screen -> place(map, screen, names.getOrDefault(screen.id(), "")))
                            .toList());
        });
        routes.get("/api/map/{id}/story", this::story);
        routes.get(
                "/pictures/map/{id}",
                request -> Replies.picture(
                        request,
                        drawn.screen(request.pathParam("id"))
                                .map(MapScreen::picture)
                                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))));
    }

    private ScreenMap read() {
        ScreenMap map = graph.ask(open -> open.appMap().read());
        drawn = map;
        return map;
    }

    private void story(Context request) {
        ScreenMap map = read();
        String id = request.pathParam("id");
        PlayedRoute route = map.screen(id)
                .map(screen -> screen.visits().route())
                .orElseThrow(() -> new NotFoundResponse("No run has come to that screen from a fresh start."));
        String title = "Reach " + MapWording.names(map.screens()).get(id);
        List<String> steps = route.legs().isEmpty()
                ? List.of("Launch the app")
                : route.legs().stream().map(PlayedRoute.Leg::sentence).toList();
        String file =
                title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceFirst("-$", "") + ".md";
        request.header("Content-Disposition", "attachment; filename=\"" + file + "\"")
                .contentType("text/markdown; charset=utf-8")
                .result(StoryFile.of(title, steps));
    }

    private static Place place(ScreenMap map, MapScreen screen, String name) {
        return new Place(
                screen.id(),
                name,
                map.starts().contains(screen.id()),
                screen.picture() != null,
                screen.controls().size(),
                map.untried(screen.id()).stream().map(MapWording::control).toList(),
                map.from(screen.id()).stream()
                        .filter(exit -> !exit.equals(MapEdge.start(screen.id())))
                        .map(exit -> new Exit(MapWording.action(exit), exit.to()))
                        .toList(),
                screen.visits().deadEnds().stream()
                        .map(end -> new Ended(MapWording.action(end), end.ending(), end.appVersion()))
                        .toList(),
                Optional.ofNullable(screen.visits().route())
                        .map(route -> new Way(true, route.legs()))
                        .or(() -> path(map, screen))
                        .orElse(null));
    }

    private static Optional<Way> path(ScreenMap map, MapScreen screen) {
        return map.starts().stream()
                .flatMap(start -> map.path(start, screen.id()).stream())
                .min(Comparator.comparingInt(List::size))
                .map(path -> new Way(
                        false,
                        path.stream()
                                .map(edge -> new PlayedRoute.Leg(MapWording.action(edge), edge.from()))
                                .toList()));
    }
}
