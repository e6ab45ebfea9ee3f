package showrunner.embedded.android;

import java.util.Arrays;
import java.util.List;

/** The main thread and all that descend from it. It hears of uncaught exceptions before any crash reporter does. */
public final class AppThreadGroup extends ThreadGroup {
    private volatile Thread.UncaughtExceptionHandler handler = super::uncaughtException;

    AppThreadGroup() {
        super("app");
    }

    public void onUncaughtException(Thread.UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public List<Thread> threads() {
        var threads = new Thread[activeCount() + 16];
        return Arrays.asList(threads).subList(0, enumerate(threads));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        handler.uncaughtException(thread, thrown);
    }
}
