package showrunner.agents.detector;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs jobs in order beside the caller, who may get a few ahead. A job's failure surfaces in the caller. */
final class BackgroundQueue implements AutoCloseable {
    private static final int MOST_AHEAD = 3;

    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            new ThreadFactoryBuilder().setNameFormat("detector").setDaemon(true).build());
    private final Deque<Future<?>> jobs = new ArrayDeque<>();
    private volatile boolean failed;

    void submit(Runnable job) {
        while (!jobs.isEmpty() && (jobs.size() >= MOST_AHEAD || jobs.peek().isDone())) {
            join(jobs.remove());
        }
        jobs.add(thread.submit(() -> {
            if (!failed) {
                failed = true;
                job.run();
                failed = false;
            }
        }));
    }

    void await() {
        while (!jobs.isEmpty()) {
            join(jobs.remove());
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private static void join(Future<?> job) {
        try {
            job.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("stopped while the Detector was judging");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new CompletionException(e.getCause());
        }
    }
}
