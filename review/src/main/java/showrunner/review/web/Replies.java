package showrunner.review.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.NotFoundResponse;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.Json;
import showrunner.review.EditConflictException;

/** How every route reads a request and answers it. */
final class Replies {
    private Replies() {}

    static String parameter(Context request, String name) {
        return Objects.requireNonNullElse(request.queryParam(name), "");
    }

    static <T> T body(Context request, Class<T> type) {
        return Json.parse(request.body())
                .flatMap(tree -> Json.convert(tree, type))
                .orElseThrow(() -> new BadRequestException("the request is not the JSON that was expected."));
    }

    static void json(Context request, Object value) {
        request.contentType("application/json").result(Json.bytes(value));
    }

    static void picture(Context request, Optional<Path> file) {
        Path picture = file.orElseThrow(() -> new NotFoundResponse("There is no such picture."));
        request.header("Cache-Control", "private, max-age=86400")
                .contentType(picture.toString().endsWith(".png") ? "image/png" : "image/jpeg")
                .result(Disk.read(picture));
    }

    /** A failure is one line of plain text, which the page shows as it is. */
    static void explainFailures(RoutesConfig routes) {
        routes.exception(
                HttpResponseException.class,
                (refusal, request) -> fail(request, refusal.getStatus(), String.valueOf(refusal.getMessage())));
        routes.exception(
                EditConflictException.class,
                (conflict, request) -> fail(request, 409, String.valueOf(conflict.getMessage())));
        routes.exception(Exception.class, (thrown, request) -> {
            boolean ours = thrown.getClass().getName().startsWith("showrunner.");
            int status = ours && thrown instanceof IllegalArgumentException ? 400 : 500;
            fail(request, status, ours ? String.valueOf(thrown.getMessage()) : "A fault of Showrunner's: " + thrown);
        });
    }

    private static void fail(Context request, int status, String message) {
        request.status(status).contentType("text/plain; charset=utf-8").result(message);
    }
}
