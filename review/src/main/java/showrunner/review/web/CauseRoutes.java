package showrunner.review.web;

import com.google.common.collect.MapMaker;
import io.javalin.config.RoutesConfig;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import showrunner.reports.Workspace;
import showrunner.reports.finding.CauseClue;
import showrunner.reports.finding.CauseGroup;
import showrunner.reports.finding.CauseGroups;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Evidence;
import showrunner.reports.finding.Finding;

/** The findings that may share a cause. They have a request of their own, so that one finding need not wait for all. */
final class CauseRoutes {
    private static final int MOST_RELATED = 20;

    private final Workspace workspace;

    /** A finding's evidence stays the same object until its file changes, so each stack trace is read once. */
    private final Map<Evidence, List<CauseClue>> clues =
            new MapMaker().weakKeys().makeMap();

    private record Related(String id, String summary, Finding.Status status) {}

    private record Group(String of, String reason, List<Related> findings) {}

    CauseRoutes(Workspace workspace) {
        this.workspace = workspace;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/findings/{id}/related", request -> Replies.json(request, group(request.pathParam("id"))));
    }

    CauseGroups groups(List<Dossier> all) {
        return new CauseGroups(
                all.stream().map(Dossier::finding).toList(),
                finding -> clues.computeIfAbsent(finding.evidence(), evidence -> CauseClue.of(finding)));
    }

    private Group group(String id) {
        Finding finding = workspace.findings().get(id);
        Optional<CauseGroup> group = groups(workspace.findings().all()).of(finding);
        return new Group(
                id,
                group.map(CauseGroup::reason).orElse(""),
                group.stream()
                        .flatMap(found -> found.without(finding).stream())
                        .limit(MOST_RELATED)
                        .map(other -> new Related(other.id(), other.summary(), other.status()))
                        .toList());
    }
}
