package showrunner.review.web;

import static showrunner.review.web.Replies.body;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.reports.verdict.Decision;
import showrunner.review.Filing;
import showrunner.review.Triage;

/** All that changes something: verdicts and filing. */
record VerdictRoutes(Triage triage, Filing filing) {
    private record Rejection(String reason) {}

    private record Original(String of) {}

    /** A stored decision names its type, which a request has no need to. */
    private record Changes(
            @Nullable String summary,
            @Nullable List<String> steps,
            @Nullable String expected,
            @Nullable String actual,
            @Nullable String severity) {
        Decision.Edit edit() {
            return new Decision.Edit(summary, steps, expected, actual, severity);
        }
    }

    private record Muting(String oracle, String text, boolean muted) {}

    private record Destination(String to, List<String> labels) {}

    void addTo(RoutesConfig routes) {
        post(routes, "/api/findings/{id}/accept", request -> triage.accept(id(request)));
        post(
                routes,
                "/api/findings/{id}/reject",
                request -> triage.reject(
                        id(request), body(request, Rejection.class).reason()));
        post(
                routes,
                "/api/findings/{id}/duplicate",
                request -> triage.duplicate(
                        id(request), body(request, Original.class).of()));
        post(
                routes,
                "/api/findings/{id}/edit",
                request -> triage.edit(id(request), body(request, Changes.class).edit()));
        post(routes, "/api/findings/{id}/fixed", request -> triage.fixed(id(request)));
        post(routes, "/api/verdicts/{id}/undo", request -> triage.undo(id(request)));
        post(routes, "/api/mute", request -> {
            Muting muting = body(request, Muting.class);
            return triage.mute(muting.oracle(), muting.text(), muting.muted());
        });
        post(routes, "/api/findings/{id}/preview", request -> {
            Destination destination = body(request, Destination.class);
            return filing.preview(id(request), destination.to(), destination.labels());
        });
        post(routes, "/api/findings/{id}/file", request -> {
            Destination destination = body(request, Destination.class);
            return filing.file(id(request), destination.to(), destination.labels(), triage.author());
        });
    }

    private static void post(RoutesConfig routes, String path, Function<Context, Object> answer) {
        routes.post(path, request -> Replies.json(request, answer.apply(request)));
    }

    private static String id(Context request) {
        return request.pathParam("id");
    }
}
