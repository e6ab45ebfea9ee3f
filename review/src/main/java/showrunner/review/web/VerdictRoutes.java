package showrunner.review.web;

import static showrunner.review.web.Replies.body;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.reports.verdict.Decision;
import showrunner.review.Triage;

/** Giving verdicts and taking them back. */
record VerdictRoutes(Triage triage) {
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

    /** @param seen the same parts as the reviewer saw them */
    private record Editing(Changes wanted, Changes seen) {}

    private record Muting(String oracle, String text, boolean muted) {}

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
        post(routes, "/api/findings/{id}/edit", request -> {
            Editing editing = body(request, Editing.class);
            return triage.edit(
                    id(request), editing.wanted().edit(), editing.seen().edit());
        });
        post(routes, "/api/findings/{id}/fixed", request -> triage.fixed(id(request)));
        post(routes, "/api/verdicts/{id}/undo", request -> triage.undo(id(request)));
        post(routes, "/api/mute", request -> {
            Muting muting = body(request, Muting.class);
            return triage.mute(muting.oracle(), muting.text(), muting.muted());
        });
    }

    private static void post(RoutesConfig routes, String path, Function<Context, Object> answer) {
        routes.post(path, request -> Replies.json(request, answer.apply(request)));
    }

    private static String id(Context request) {
        return request.pathParam("id");
    }
}
