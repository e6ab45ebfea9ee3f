package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import showrunner.reports.Workspace;
import showrunner.reports.export.Export;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Dossier;
import showrunner.review.ExportFormat;

/** Downloads of one finding. */
record ExportRoutes(Workspace workspace, Exporter exporter) {
    void addTo(RoutesConfig routes) {
        routes.get("/api/findings/{id}/export/{format}", this::download);
    }

    private void download(Context request) {
        Dossier dossier = workspace.findings().dossier(request.pathParam("id"));
        Export export = ExportFormat.named(request.pathParam("format"))
                .of(List.of(dossier), exporter, true)
                .get(0);
        request.header("Content-Disposition", "attachment; filename=\"" + export.fileName() + "\"")
                .header(
                        "Export-Notes",
                        URLEncoder.encode(String.join(" ", export.notes()), StandardCharsets.UTF_8)
                                .replace("+", "%20"))
                .contentType(export.mimeType())
                .result(export.bytes());
    }
}
