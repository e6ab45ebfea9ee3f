package showrunner.embedded.android.hooks;

import java.lang.reflect.Field;
import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import org.robolectric.util.ReflectionHelpers;

/** A timer whose delays pass on the virtual clock. */
public class VirtualTimer extends Timer {
    /** States of a {@link TimerTask}, which has no getter for them. */
    private static final int VIRGIN = 0;

    private static final int SCHEDULED = 1;
    private static final int EXECUTED = 2;

    private final VirtualScheduler scheduler;

    public VirtualTimer() {
        this("Timer");
    }

    public VirtualTimer(boolean daemon) {
        this();
    }

    public VirtualTimer(String name, boolean daemon) {
        this(name);
    }

    public VirtualTimer(String name) {
        super(name, true);
        super.cancel();
        scheduler = new VirtualScheduler(1, work -> new Thread(work, name));
    }

    @Override
    public void schedule(TimerTask task, long delay) {
        start(task, delay, 0);
    }

    @Override
    public void schedule(TimerTask task, Date time) {
        start(task, until(time), 0);
    }

    @Override
    public void schedule(TimerTask task, long delay, long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period.");
        }
        start(task, delay, period);
    }

    @Override
    public void schedule(TimerTask task, Date first, long period) {
        schedule(task, until(first), period);
    }

    @Override
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        schedule(task, delay, period);
    }

    @Override
    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        schedule(task, until(first), period);
    }

    @Override
    public void cancel() {
        scheduler.shutdown();
    }

    private void start(TimerTask task, long delay, long period) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay.");
        }
        if (scheduler.isShutdown()) {
            throw new IllegalStateException("Timer already cancelled.");
        }
        if (state(task) != VIRGIN) {
            throw new IllegalStateException("Task already scheduled or cancelled");
        }
        ReflectionHelpers.setField(TimerTask.class, task, "state", SCHEDULED);
        scheduler.schedule(() -> run(task, period), delay, TimeUnit.MILLISECONDS);
    }

    private void run(TimerTask task, long period) {
        if (state(task) != SCHEDULED) {
            return;
        }
        if (period == 0) {
            ReflectionHelpers.setField(TimerTask.class, task, "state", EXECUTED);
        }
        try {
            task.run();
        } catch (RuntimeException | Error e) {
            // A pool would keep it quiet, but on a timer's thread it is a crash.
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
            return;
        }
        if (period > 0 && !scheduler.isShutdown()) {
            scheduler.schedule(() -> run(task, period), period, TimeUnit.MILLISECONDS);
        }
    }

    private static int state(TimerTask task) {
        try {
            Field state = TimerTask.class.getDeclaredField("state");
            state.setAccessible(true);
            return state.getInt(task);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK's TimerTask has no state", e);
        }
    }

    private static long until(Date time) {
        return Math.max(0, time.getTime() - Time.currentTimeMillis());
    }
}
