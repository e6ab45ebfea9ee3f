package showrunner.review.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.CauseGroup;
import showrunner.reports.finding.CauseGroups;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.FindingJson;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Links;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Ledger;
import showrunner.reports.verdict.Verdict;
import showrunner.review.FindingSearch;
import showrunner.review.InboxQuery;

/** The list of findings, one finding, and its pictures. */
record InboxRoutes(Workspace workspace, CauseRoutes causes, FindingSearch search) {
    private static final int PAGE = 100;

    /**
     * @param picture of the fault, or empty
     * @param sharedCause why it may share a cause with the row above, or empty
     */
    private record Row(
            String id,
            Finding.Kind kind,
            Finding.Status status,
            String summary,
            String scenario,
            double confidence,
            boolean regression,
            boolean filed,
            Instant firstSeen,
            String picture,
            String sharedCause) {}

    /** @param counts by status, of those that pass the other filters */
    private record Inbox(List<Row> rows, int matching, int all, Map<String, Long> counts, List<String> scenarios) {}

    void addTo(RoutesConfig routes) {
        routes.get("/api/findings", request -> Replies.json(request, inbox(request)));
        routes.get("/api/findings/{id}", request -> Replies.json(request, detail(request.pathParam("id"))));
        routes.get("/pictures/findings/{id}/screens/{name}", this::picture);
    }

    private Inbox inbox(Context request) {
        var query = new InboxQuery(
                Replies.parameter(request, "words"),
                constants(request, "status", Finding.Status.class),
                constants(request, "kind", Finding.Kind.class),
                Replies.parameter(request, "scenario"),
                number(request, "confidence", 0) / 100.0,
                constants(request, "order", InboxQuery.Order.class).stream()
                        .findAny()
                        .orElse(InboxQuery.Order.PRIORITY));
        List<Dossier> all = workspace.findings().all();
        List<Dossier> matching = query.matching(all, search);
        List<Dossier> selected = query.ofStatusInOrder(matching);
        CauseGroups groups = causes.groups(all);
        if (query.order() == InboxQuery.Order.PRIORITY) {
            selected = groups.together(selected, Dossier::finding);
        }
        return new Inbox(
                rows(selected.subList(0, Math.min(selected.size(), number(request, "limit", PAGE))), groups),
                selected.size(),
                all.size(),
                matching.stream()
                        .collect(Collectors.groupingBy(
                                dossier -> Json.word(dossier.finding().status()), Collectors.counting())),
                all.stream()
                        .map(dossier -> dossier.finding().scenario())
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .toList());
    }

    private static List<Row> rows(List<Dossier> shown, CauseGroups groups) {
        List<Row> rows = new ArrayList<>();
        Optional<CauseGroup> above = Optional.empty();
        for (Dossier dossier : shown) {
            Optional<CauseGroup> group = groups.of(dossier.finding());
            rows.add(row(
                    dossier, group.equals(above) ? group.map(CauseGroup::reason).orElse("") : ""));
            above = group;
        }
        return rows;
    }

    private static Row row(Dossier dossier, String sharedCause) {
        Finding finding = dossier.finding();
        return new Row(
                finding.id(),
                finding.kind(),
                finding.status(),
                finding.summary(),
                finding.scenario(),
                finding.confidence(),
                finding.regression(),
                !dossier.standing().links().isEmpty(),
                finding.firstSeen(),
                thumbnail(finding),
                sharedCause);
    }

    /** After a crash the app is gone, so the screen before tells more. */
    private static String thumbnail(Finding finding) {
        List<ScreenRef> screens = finding.screenshots();
        int telling = finding.kind() == Finding.Kind.CRASH ? 0 : screens.size() - 1;
        return screens.isEmpty() ? "" : screens.get(telling).picture();
    }

    private ObjectNode detail(String id) {
        Dossier dossier = workspace.findings().dossier(id);
        Finding finding = dossier.finding();
        Ledger ledger = workspace.verdicts().ledger();
        List<String> muted = finding.oracles().stream()
                .map(Citation::id)
                .filter(oracle -> ledger.standing(oracle).muted())
                .toList();
        ObjectNode detail = FindingJson.of(dossier);
        Map<String, String> links = new HashMap<>();
        finding.oracles().forEach(oracle -> links.putAll(Links.ofSources(oracle.sources())));
        finding.similar().forEach(issue -> Links.of(issue).ifPresent(url -> links.put(issue.source(), url)));
        dossier.standing()
                .links()
                .forEach(filed -> Links.web(filed.url()).ifPresent(url -> links.put(filed.key(), url)));
        ObjectNode originals = detail.putObject("originals");
        for (Verdict verdict : dossier.standing().verdicts()) {
            if (verdict.decision() instanceof Decision.Duplicate duplicate) {
                workspace.findings().all().stream()
                        .map(Dossier::finding)
                        .filter(other -> other.id().equals(duplicate.of()))
                        .forEach(other -> originals.put(other.id(), other.summary()));
                links.putAll(Links.ofSources(List.of(duplicate.of())));
                Links.web(duplicate.of()).ifPresent(url -> links.put(duplicate.of(), url));
            }
        }
        detail.set("links", Json.tree(links));
        detail.set("shots", Json.tree(finding.shots()));
        detail.set("mutedOracles", Json.tree(muted));
        return detail.put("runKept", workspace.runs().stream().anyMatch(run -> run.endsWith(finding.run())));
    }

    /** The name is only compared with those that the finding holds; it never becomes a path. */
    private void picture(Context request) {
        Dossier dossier = workspace.findings().dossier(request.pathParam("id"));
        Replies.picture(
                request,
                dossier.finding().film().stream()
                        .map(Frame::screen)
                        .filter(screen -> screen.picture().equals("screens/" + request.pathParam("name")))
                        .findFirst()
                        .flatMap(dossier.screens()::picture));
    }

    private static <T extends Enum<T>> Set<T> constants(Context request, String name, Class<T> type) {
        List<String> words = List.of(Replies.parameter(request, name).split(","));
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> words.contains(Json.word(constant)))
                .collect(Collectors.toSet());
    }

    private static int number(Context request, String name, int absent) {
        String text = Replies.parameter(request, name);
        if (!text.matches("\\d{0,6}")) {
            throw new BadRequestException(name + " must be a whole number.");
        }
        return text.isEmpty() ? absent : Integer.parseInt(text);
    }
}
