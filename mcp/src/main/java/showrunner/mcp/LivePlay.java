package showrunner.mcp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.reports.RunSummary;
import showrunner.scenarios.Scenario;

/** One play that stays open between calls. Its thread takes jobs until it is ended, and then confirms what it saw. */
final class LivePlay {
    private static final Scenario SCENARIO = Scenario.of("mcp", "Steps from a coding agent", List.of());

    private final BlockingQueue<Optional<Consumer<PlaySession>>> jobs = new LinkedBlockingQueue<>();
    private final CompletableFuture<RunSummary> summary = new CompletableFuture<>();
    private final Thread thread;

    LivePlay(Showrunner showrunner) {
        thread = new Thread(() -> play(showrunner), "live-play");
        thread.start();
    }

    /** Empty if the play ended before the job did: {@link #end} tells why. */
    <T> Optional<T> ask(Function<PlaySession, T> job) throws InterruptedException {
        var answer = new CompletableFuture<T>();
        jobs.add(Optional.of(session -> answer.complete(job.apply(session))));
        await(CompletableFuture.anyOf(answer, summary));
        return answer.isDone() ? Optional.of(answer.join()) : Optional.empty();
    }

    RunSummary end() throws InterruptedException {
        jobs.add(Optional.empty());
        return await(summary);
    }

    /** Ends it at once. What it suspected is kept, unconfirmed. */
    void abort() {
        thread.interrupt();
        summary.handle((run, failure) -> true).join();
    }

    private void play(Showrunner showrunner) {
        try {
            summary.complete(
                    showrunner.produce("mcp", open -> open.firstDevice().perform(SCENARIO, this::serve)));
        } catch (RuntimeException | Error e) {
            summary.completeExceptionally(e);
        }
    }

    private void serve(PlaySession session) {
        try {
            for (var job = jobs.take(); job.isPresent(); job = jobs.take()) {
                // The time between two calls is the client's.
                session.budget().restartClock();
                job.get().accept(session);
            }
        } catch (InterruptedException e) {
            session.runContext().stop();
            throw new CancellationException("the session was stopped");
        }
    }

    private static <T> T await(CompletableFuture<T> future) throws InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new CompletionException(e.getCause());
        }
    }
}
