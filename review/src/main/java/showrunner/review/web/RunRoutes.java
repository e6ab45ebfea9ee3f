package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.html.HtmlReport;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Disk;

/** Runs, finished or in progress, and the pulse by which the page learns that something has changed. */
final class RunRoutes {
    private static final int LISTED = 30;
    /** The report has a script of its own, so it gets no share in this origin. */
    private static final String REPORT_POLICY =
            "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox; frame-ancestors 'none'";

    /** @param stamp changes whenever a run, a finding or a verdict does */
    private record Pulse(String stamp, List<String> live, String author, String tracker) {}

    private record Remembered(String stamp, RunCard card) {}

    private final Workspace workspace;
    private final ReviewSettings settings;
    private final Map<Path, Remembered> cards = new ConcurrentHashMap<>();

    RunRoutes(Workspace workspace, ReviewSettings settings) {
        this.workspace = workspace;
        this.settings = settings;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/pulse", request -> Replies.json(request, pulse()));
        routes.get(
                "/api/runs",
                request ->
                        Replies.json(request, latest().stream().map(this::card).toList()));
        routes.get(
                "/pictures/runs/{run}/screens/{name}",
                request -> Replies.picture(
                        request, new ScreenFolder(folder(request)).picture("screens/" + request.pathParam("name"))));
        // Rendered from the journal each time: the run may be going on, and a stored page may come from elsewhere.
        routes.get(
                "/runs/{run}/report",
                request -> request.header("Content-Security-Policy", REPORT_POLICY)
                        .contentType("text/html; charset=utf-8")
                        .result(HtmlReport.of(Run.read(folder(request)))));
    }

    private Pulse pulse() {
        List<Path> runs = latest();
        String stamp = Fingerprint.of(
                Disk.stamp(workspace.verdicts().file()),
                workspace.findings().stamp(),
                runs.stream().map(RunRoutes::stamp).collect(Collectors.joining()));
        List<String> live = runs.stream()
                .filter(Run::inProgress)
                .map(run -> String.valueOf(run.getFileName()))
                .toList();
        return new Pulse(stamp, live, settings.author(), settings.tracker());
    }

    private List<Path> latest() {
        List<Path> runs = new ArrayList<>(workspace.runs());
        Collections.reverse(runs);
        return runs.subList(0, Math.min(LISTED, runs.size()));
    }

    private RunCard card(Path run) {
        String stamp = stamp(run);
        Remembered known = cards.get(run);
        if (known == null || !known.stamp().equals(stamp)) {
            known = new Remembered(stamp, RunCard.read(run));
            cards.put(run, known);
        }
        return known.card();
    }

    private static String stamp(Path run) {
        return Disk.stamp(Run.journal(run)) + Run.inProgress(run);
    }

    private Path folder(Context request) {
        return workspace.runs().stream()
                .filter(run -> String.valueOf(run.getFileName()).equals(request.pathParam("run")))
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("There is no such run. It may have been pruned."));
    }
}
