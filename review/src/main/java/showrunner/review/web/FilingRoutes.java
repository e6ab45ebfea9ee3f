package showrunner.review.web;

import static showrunner.review.web.Replies.body;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import showrunner.reports.storage.BadRequestException;
import showrunner.review.Filing;
import showrunner.review.FilingCancellation;
import showrunner.trackers.FiledIssue;

/** Previewing an issue, filing it, and cancelling that while nothing has been sent. */
final class FilingRoutes {
    private static final Map<String, Boolean> CANCELLED = Map.of("cancelled", true);

    /** @param attempt a name that the page gives this request, by which it can cancel it */
    private record Destination(String to, List<String> labels, String attempt) {}

    private final Filing filing;
    private final String author;
    /** Kept after their end, since a Cancel may overtake its request or cross its answer. */
    private final Map<String, FilingCancellation> attempts = new ConcurrentHashMap<>();

    FilingRoutes(Filing filing, String author) {
        this.filing = filing;
        this.author = author;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/findings/{id}/preview", this::preview);
        routes.post("/api/findings/{id}/file", this::file);
        routes.post(
                "/api/filings/{attempt}/cancel",
                request -> Replies.json(
                        request,
                        Map.of(
                                "cancelled",
                                attempt(request.pathParam("attempt")).cancel())));
    }

    private void preview(Context request) {
        String id = request.pathParam("id");
        Destination destination = body(request, Destination.class);
        filing.linked(id, destination.to()).ifPresent(issue -> {
            throw new BadRequestException("it is already filed there, as " + issue.source() + ".");
        });
        filing.refuseIfDismissed(id);
        Replies.json(request, filing.preview(id, destination.to(), destination.labels()));
    }

    /** On a thread of its own, so that a cancelled request is answered while the tracker still is not. */
    private void file(Context request) throws InterruptedException, ExecutionException {
        String id = request.pathParam("id");
        Destination destination = body(request, Destination.class);
        FilingCancellation cancellation =
                destination.attempt().isEmpty() ? new FilingCancellation() : attempt(destination.attempt());
        var task = new FutureTask<FiledIssue>(
                () -> filing.file(id, destination.to(), destination.labels(), author, cancellation));
        cancellation.onCancel(() -> task.cancel(true));
        var worker = new Thread(task, "filing");
        worker.setDaemon(true);
        worker.start();
        try {
            Replies.json(request, task.get());
        } catch (CancellationException e) {
            Replies.json(request, CANCELLED);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw e;
        }
    }

    private FilingCancellation attempt(String name) {
        return attempts.computeIfAbsent(name, unknown -> new FilingCancellation());
    }
}
