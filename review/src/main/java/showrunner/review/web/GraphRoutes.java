package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.NotFoundResponse;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.List;
import java.util.Locale;
import showrunner.device.ControlRef;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.map.Transition;

/** The steps of the graph, and the app map. */
final class GraphRoutes {
    private static final int MATCHES = 12;

    private record Exit(String action, String to) {}

    private record Place(
            String id, String name, boolean pictured, int controls, List<String> untried, List<Exit> exits) {}

    private final LazyGraph graph;
    /** As last drawn, so that each thumbnail does not read the map again. */
    private volatile ScreenMap drawn = ScreenMap.EMPTY;

    GraphRoutes(LazyGraph graph) {
        this.graph = graph;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/graph", request -> Replies.json(request, graph.ask(KnowledgeGraph::stats)));
        routes.get("/api/steps", request -> {
            String words = Replies.parameter(request, "words");
            Replies.json(request, graph.ask(open -> open.search().steps(words, MATCHES)));
        });
        routes.get(
                "/api/steps/{id}",
                request -> Replies.json(
                        request,
                        graph.ask(open -> open.search().step(request.pathParam("id")))
                                .orElseThrow(() -> new NotFoundResponse("The graph has no such step."))));
        routes.get("/api/map", request -> {
            ScreenMap map = graph.ask(open -> open.appMap().read());
            drawn = map;
            Replies.json(
                    request,
                    map.screens().stream().map(screen -> place(map, screen)).toList());
        });
        routes.get(
                "/pictures/map/{id}",
                request -> Replies.picture(
                        request,
                        drawn.screen(request.pathParam("id"))
                                .map(MapScreen::picture)
                                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))));
    }

    private static Place place(ScreenMap map, MapScreen screen) {
        return new Place(
                screen.id(),
                screen.name().isEmpty() ? screen.activity() : screen.name(),
                screen.picture() != null,
                screen.controls().size(),
                map.untried(screen.id()).stream().map(GraphRoutes::name).toList(),
                map.from(screen.id()).stream()
                        .map(exit -> new Exit(action(exit), exit.to()))
                        .toList());
    }

    private static String action(Transition exit) {
        return exit.kind().word() + (exit.control() == null ? "" : " " + name(exit.control()));
    }

    private static String name(ControlRef control) {
        String name = control.label().isEmpty() ? control.id() : control.label();
        return name.isEmpty() ? "an unnamed " + control.role().name().toLowerCase(Locale.ROOT) : name;
    }
}
