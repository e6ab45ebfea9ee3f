package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.Map;
import showrunner.reports.html.HtmlReport;
import showrunner.text.Resource;

/** The page's own files, from the jar. They hold nothing of the workspace, so only the page itself needs the token. */
final class Assets {
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private Assets() {}

    static void addTo(RoutesConfig routes) {
        routes.get("/", request -> send(request, "text/html", Resource.text(Assets.class, "index.html")));
        routes.get("/assets/theme.css", request -> send(request, "text/css", HtmlReport.theme()));
        routes.get("/assets/{name}", Assets::asset);
    }

    private static void asset(Context request) {
        String name = request.pathParam("name");
        String type = TYPES.get(name.replaceFirst("^[a-z-]+\\.", ""));
        if (type == null || Assets.class.getResource("assets/" + name) == null) {
            throw new NotFoundResponse("There is no such file.");
        }
        send(request, type, Resource.text(Assets.class, "assets/" + name));
    }

    private static void send(Context request, String type, String text) {
        request.contentType(type + "; charset=utf-8").result(text);
    }
}
