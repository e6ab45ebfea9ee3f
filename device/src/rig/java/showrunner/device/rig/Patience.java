package showrunner.device.rig;

import java.time.Duration;
import java.util.List;

/** Polls for what another process or thread brings about, for far longer than the slowest machine needs. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofMinutes(5);

    private Patience() {}

    public interface Awaited {
        boolean holds() throws Exception;
    }

    public static void until(String what, Awaited condition) {
        try {
            for (long end = System.nanoTime() + LIMIT.toNanos(); !condition.holds(); Thread.sleep(20)) {
                if (System.nanoTime() > end) {
                    throw new AssertionError("Waited in vain for " + what);
                }
            }
        } catch (Exception e) {
            throw new IllegalStateException("While waiting for " + what, e);
        }
    }

    /** A process that has ended has no command, also while it waits for an init that reaps nothing. */
    public static void untilEnded(List<ProcessHandle> processes) {
        until(
                "the end of " + processes,
                () -> processes.stream()
                        .noneMatch(process ->
                                process.isAlive() && process.info().command().isPresent()));
    }
}
