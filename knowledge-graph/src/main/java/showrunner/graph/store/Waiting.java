package showrunner.graph.store;

import java.time.Duration;
import showrunner.graph.GraphException;

/** Waits for another process. */
public final class Waiting {
    private Waiting() {}

    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new GraphException("Interrupted while waiting for the graph.", e);
        }
    }
}
