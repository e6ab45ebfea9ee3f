package showrunner.review;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Decides between a person's Cancel and the sending of an issue: whichever comes first stands. Thread-safe. */
public final class FilingCancellation {
    private boolean cancelled;
    private boolean sending;
    private @Nullable Runnable onCancel;

    /** True if nothing has been sent to the tracker, and now nothing will be. */
    public synchronized boolean cancel() {
        cancelled = !sending;
        if (cancelled && onCancel != null) {
            onCancel.run();
        }
        return cancelled;
    }

    /** Runs the action on a successful {@link #cancel}, or at once if there has been one. */
    public synchronized void onCancel(Runnable action) {
        onCancel = action;
        if (cancelled) {
            action.run();
        }
    }

    synchronized void beginSending() {
        if (cancelled) {
            throw new CancellationException();
        }
        sending = true;
    }
}
