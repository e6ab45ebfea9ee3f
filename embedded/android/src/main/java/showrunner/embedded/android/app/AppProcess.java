package showrunner.embedded.android.app;

import android.os.Looper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.AppThreadGroup;
import showrunner.embedded.android.dex.AppCode;
import showrunner.embedded.android.time.VirtualClock;
import showrunner.embedded.protocol.AppEvent;

/** One life of the app, and how it ended. Only the first end counts: what follows is the unwinding. */
public final class AppProcess {
    /** Let go when the heap is exhausted, so that there is room to say so and to take the next screenshots. */
    private static final int RESERVE_BYTES = 32 << 20;

    /** One for all lives, since an ended one may stay in memory. */
    private static volatile byte @Nullable [] reserve;

    private final AtomicBoolean ended = new AtomicBoolean();
    private final AppClassLoader classLoader;
    private final AppThreads threads;
    private final VirtualClock clock;
    private final Events events;
    private final Runnable stopLoops;
    private volatile @Nullable String deviceFailure;

    public AppProcess(AppCode code, Path apk, AppThreadGroup group, VirtualClock clock, Events events) {
        this.clock = clock;
        this.events = events;
        threads = new AppThreads(group);
        try {
            classLoader = new AppClassLoader(code, apk);
            stopLoops = (Runnable) classLoader
                    .loadClass(AppClassLoader.HOOKS + "Life")
                    .getMethod("begin", AppProcess.class)
                    .invoke(null, this);
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        group.onUncaughtException(this::uncaught);
        renewReserve();
    }

    private static void renewReserve() {
        Runtime heap = Runtime.getRuntime();
        if (reserve == null && heap.totalMemory() - heap.freeMemory() < heap.maxMemory() / 2) {
            reserve = new byte[RESERVE_BYTES];
        }
    }

    public ClassLoader classLoader() {
        return classLoader;
    }

    public AppThreads threads() {
        return threads;
    }

    public VirtualClock clock() {
        return clock;
    }

    public boolean hasEnded() {
        return ended.get();
    }

    public void checkAlive() {
        if (hasEnded()) {
            throw new ProcessEnded();
        }
    }

    /** What the device lacked, if that is what ended the app. */
    public Optional<String> deviceFailure() {
        return Optional.ofNullable(deviceFailure);
    }

    public void note(String shortcoming) {
        events.add(AppEvent.Kind.NOTE, shortcoming);
    }

    public void lacked(String what) {
        events.add(AppEvent.Kind.LACK, what);
    }

    public void uncaught(Thread thread, Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
        if (hasEnded() || Traces.causes(thrown).stream().anyMatch(this::isFromAnEndedLife)) {
            return;
        }
        thrown.printStackTrace();
        Optional<String> lack = Blame.onDevice(thrown);
        boolean behind = thread != Looper.getMainLooper().getThread();
        if (Blame.isInPlayServices(thrown)) {
            if (!behind) {
                lacked("Google Play services");
                end(AppEvent.Kind.CRASH, Traces.of(thrown));
            } else {
                note("The embedded device has no Google Play services, and a background thread of theirs has ended.");
            }
        } else if (lack.isEmpty()) {
            end(AppEvent.Kind.CRASH, Traces.of(thrown));
        } else if (behind) {
            note("The embedded device lost a background thread of the app: " + lack.get() + ".");
            lacked("what a background thread of the app needed");
        } else {
            deviceFailure = lack.get();
            end();
        }
    }

    public void exit(int status) {
        end(AppEvent.Kind.LOG, "I/ActivityManager: the app ended its own process with status " + status);
    }

    /** Ends the app from any thread, and says why. */
    public void end(AppEvent.Kind kind, String reason) {
        if (end()) {
            events.add(kind, reason);
        }
    }

    /** Ends the app, if it lives, and clears away its threads. Called on the main thread. */
    public void kill() {
        end();
        threads.stop();
        try {
            classLoader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isFromAnEndedLife(Throwable thrown) {
        return thrown instanceof ProcessEnded
                || Stream.of(thrown.getStackTrace())
                        .anyMatch(frame -> Traces.isOfAnApp(frame)
                                && !classLoader.getName().equals(frame.getClassLoaderName()));
    }

    private boolean end() {
        stopLoops.run();
        return !ended.getAndSet(true);
    }
}
