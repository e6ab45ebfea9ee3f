package showrunner.embedded.android.phone;

import android.os.Looper;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import showrunner.embedded.android.app.Traces;
import showrunner.embedded.android.dex.AppCode;
import showrunner.embedded.android.time.BackgroundThreads;
import showrunner.embedded.android.time.Turns;
import showrunner.embedded.android.time.VirtualClock;
import showrunner.embedded.protocol.AppEvent;

/**
 * Declares an ANR when one turn on the main thread takes five seconds. It counts processor time and virtual time, not
 * the wall clock, and starts again whenever a class is loaded, so that a busy machine or a cold JVM is never an ANR.
 * While the main thread waits for something that is due later, the watchdog moves the clock for it.
 */
final class Watchdog implements Runnable {
    private static final long LIMIT_MILLIS = 5_000;
    private static final long TICK_MILLIS = 10;

    private final Thread main = Looper.getMainLooper().getThread();
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    private final Phone phone;
    private final AppCode code;
    private final BackgroundThreads background;
    private final Consumer<String> stuck;

    /** @param stuck given the ANR if the main thread cannot be got back */
    Watchdog(Phone phone, AppCode code, BackgroundThreads background, Consumer<String> stuck) {
        this.phone = phone;
        this.code = code;
        this.background = background;
        this.stuck = stuck;
    }

    @Override
    public void run() {
        while (true) {
            pause();
            try {
                phone.app().ifPresent(this::watchTurn);
            } catch (OutOfMemoryError theAppWillMeetItToo) {
                pause();
            }
        }
    }

    private void watchTurn(RunningApp app) {
        long turn = app.turns.current();
        long loaded = classes.getTotalLoadedClassCount();
        long workBefore = workMillis();
        long waited = 0;
        long seen = System.nanoTime();
        boolean wasIdle = false;
        while (turn != Turns.NONE && app.turns.current() == turn) {
            if (app.process.hasEnded()) {
                // Another thread has crashed or exited, and the main thread may be waiting for it.
                unwind(app, turn, describe());
                return;
            }
            if (classes.getTotalLoadedClassCount() != loaded || code.isConverting()) {
                loaded = classes.getTotalLoadedClassCount();
                workBefore = workMillis();
            }
            boolean idle = isWaiting() && background.areAtRest() && isWaiting() && app.turns.current() == turn;
            long step = idle ? letTimePass(app) : 0;
            // With nothing virtual to wake it, a real time-out still may. Real time counts between two idle sightings.
            long now = System.nanoTime();
            waited += idle && wasIdle && step == 0 ? TimeUnit.NANOSECONDS.toMillis(now - seen) : step;
            wasIdle = idle;
            seen = now;
            if (waited + workMillis() - workBefore >= LIMIT_MILLIS) {
                String anr = describe();
                app.process.end(AppEvent.Kind.ANR, anr);
                unwind(app, turn, anr);
                return;
            }
            if (step == 0) {
                pause();
            }
        }
    }

    private long letTimePass(RunningApp app) {
        VirtualClock clock = app.process.clock();
        long step = Math.max(0, app.loop.nextBackgroundWork() - clock.now());
        if (step >= LIMIT_MILLIS) {
            return 0;
        }
        clock.advanceTo(clock.now() + step);
        return step;
    }

    private void unwind(RunningApp app, long turn, String anr) {
        for (long waited = 0; app.turns.current() == turn; waited += TICK_MILLIS) {
            if (waited >= LIMIT_MILLIS) {
                stuck.accept(anr);
            }
            if (isWaiting()) {
                main.interrupt();
            }
            pause();
        }
    }

    private String describe() {
        return "The main thread did not respond for " + LIMIT_MILLIS / 1000 + " s\n" + Traces.of(main.getStackTrace());
    }

    private boolean isWaiting() {
        return main.getState() != Thread.State.RUNNABLE && !background.isMainWaking();
    }

    private long workMillis() {
        return TimeUnit.NANOSECONDS.toMillis(threads.getThreadCpuTime(main.getId()));
    }

    private static void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS));
    }
}
