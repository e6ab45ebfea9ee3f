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
import showrunner.device.ActionKind;
import showrunner.graph.map.DeadEnd;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.PlayedRoute;
import showrunner.graph.map.ScreenMap;
import showrunner.reports.markdown.StoryFile;

/** The app map: how to reach each screen, and what was tried on it. */
final class MapRoutes {
    /** A route of no more actions than this needs no shortcut. */
    private static final int SHORT_ROUTE = 8;

    private record Exit(String action, String to) {}

    private record Ended(String action, DeadEnd.Ending ending, String appVersion) {}

    /**
     * @param route null until a run has come here from a fresh start
     * @param shortcut touches that were never made in one go; null unless they are much fewer than the route's
     */
    private record Place(
            String id,
            String name,
            boolean start,
            boolean pictured,
            int controls,
            List<String> untried,
            List<Exit> exits,
            List<Ended> deadEnds,
            @Nullable PlayedRoute route,
            @Nullable PlayedRoute shortcut) {}

    private final LazyGraph graph;
    /** As last drawn, so that each thumbnail does not read the map again. */
    private volatile ScreenMap drawn = ScreenMap.EMPTY;

    MapRoutes(LazyGraph graph) {
        this.graph = graph;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/map", request -> {
            ScreenMap map = read();
            Map<String, String> names = MapWording.names(map);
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
                .flatMap(screen -> Replies.parameter(request, "way").equals("shortcut")
                        ? shortcut(map, screen)
                        : Optional.ofNullable(screen.visits().route()))
                .orElseThrow(() -> new NotFoundResponse("No such way to that screen is known."));
        String title = "Reach " + MapWording.names(map).get(id);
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
                map.untried(screen.id()).stream()
                        .map(control -> MapWording.control(control, screen))
                        .toList(),
                map.from(screen.id()).stream()
                        .filter(exit -> !exit.equals(MapEdge.start(screen.id())))
                        .map(exit -> new Exit(MapWording.action(exit, screen), exit.to()))
                        .toList(),
                screen.visits().deadEnds().stream()
                        .map(end -> new Ended(MapWording.action(end, screen), end.ending(), end.appVersion()))
                        .toList(),
                screen.visits().route(),
                shortcut(map, screen).orElse(null));
    }

    private static boolean isTouch(MapEdge edge) {
        return edge.control() != null && (edge.kind() == ActionKind.TAP || edge.kind() == ActionKind.LONG_TAP);
    }

    /** An exploration comes to a screen by a long way round, and an imported crawl has no routes at all. */
    private static Optional<PlayedRoute> shortcut(ScreenMap map, MapScreen screen) {
        PlayedRoute played = screen.visits().route();
        if (played != null && played.legs().size() <= SHORT_ROUTE) {
            return Optional.empty();
        }
        return map.starts().stream()
                .flatMap(start -> map.path(start, screen.id()).stream())
                .min(Comparator.comparingInt(List::size))
                .filter(path -> path.stream().allMatch(MapRoutes::isTouch))
                .filter(path ->
                        played == null || 2 * path.size() <= played.legs().size())
                .map(path -> new PlayedRoute(
                        "",
                        path.stream()
                                .map(edge -> new PlayedRoute.Leg(
                                        MapWording.action(
                                                edge, map.screen(edge.from()).orElseThrow()),
                                        edge.from()))
                                .toList()));
    }
}
