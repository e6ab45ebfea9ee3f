package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import showrunner.reports.Workspace;
import showrunner.reports.export.Export;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;

/** Downloads of one finding. */
record ExportRoutes(Workspace workspace, Exporter exporter) {
    void addTo(RoutesConfig routes) {
        routes.get("/api/findings/{id}/export/{format}", this::download);
    }

    private void download(Context request) {
        Dossier dossier = workspace.findings().dossier(request.pathParam("id"));
        Export export = switch (request.pathParam("format")) {
            case "markdown" -> exporter.markdown(dossier);
            case "gif" -> exporter.gif(dossier);
            case "maestro" -> exporter.maestro(dossier);
            case "appium" -> exporter.appium(dossier);
            case "json" -> exporter.json(List.of(dossier));
            default -> throw new NotFoundResponse("There is no such format.");
        };
        request.header("Content-Disposition", "attachment; filename=\"" + export.fileName() + "\"")
                .contentType(export.mimeType())
                .result(export.bytes());
    }
}
