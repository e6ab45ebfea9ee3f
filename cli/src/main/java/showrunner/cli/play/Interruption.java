package showrunner.cli.play;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import showrunner.cli.ExitCode;

/** Turns Ctrl-C into an interrupt of the command, and holds the JVM until the command has saved what it has. */
public final class Interruption {
    private static final int PATIENCE_SECONDS = 30;

    private Interruption() {}

    public static int guard(IntSupplier command) {
        Thread worker = Thread.currentThread();
        var over = new CountDownLatch(1);
        var hook = new Thread(() -> stop(worker, over), "interruption");
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return command.getAsInt();
        } catch (RuntimeException e) {
            // Whatever was under way when the signal came fails in its own words, which would only mislead.
            if (hook.isAlive()) {
                return ExitCode.UNFINISHED;
            }
            throw e;
        } finally {
            over.countDown();
            release(hook);
        }
    }

    private static void stop(Thread worker, CountDownLatch over) {
        worker.interrupt();
        try {
            over.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void release(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has just been told to end.
        }
    }
}
