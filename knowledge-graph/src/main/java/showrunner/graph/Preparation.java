package showrunner.graph;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work on a thread of its own, which questions wait for and closing the graph cuts short. */
final class Preparation {
    private final FutureTask<Boolean> task;
    private final Thread thread;

    Preparation(Runnable work) {
        task = new FutureTask<>(work, true);
        thread = new Thread(task, "prepare-graph");
        thread.setDaemon(true);
    }

    /** Does nothing the second time, nor after {@link #stop}. */
    synchronized void start() {
        if (thread.getState() == Thread.State.NEW && !task.isCancelled()) {
            thread.start();
        }
    }

    /** Starts the work if need be, and throws what it threw. The work itself does not wait. */
    void await() {
        if (Thread.currentThread().equals(thread)) {
            return;
        }
        start();
        try {
            task.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new GraphException("Interrupted while waiting for the graph.", e);
        }
    }

    /** Returns once the thread has ended, because the caller then closes the embedder that it may be using. */
    void stop() {
        synchronized (this) {
            if (thread.getState() == Thread.State.NEW) {
                task.cancel(false);
            }
        }
        thread.interrupt();
        Uninterruptibles.joinUninterruptibly(thread);
    }
}
