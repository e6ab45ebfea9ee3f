package showrunner.embedded.android.hooks;

import android.os.SystemClock;
import java.util.Calendar;
import java.util.Date;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import showrunner.embedded.android.time.VirtualClock;

/** The JDK's ways to tell the time and to let it pass, on the virtual clock. */
public final class Time {
    private Time() {}

    public static long currentTimeMillis() {
        return clock().timeOfDay();
    }

    public static long nanoTime() {
        return SystemClock.elapsedRealtimeNanos();
    }

    /** Sets a date or a calendar that was made for "now". */
    public static void created(Object now) {
        if (now instanceof Date date) {
            date.setTime(currentTimeMillis());
        } else if (now instanceof Calendar calendar) {
            calendar.setTimeInMillis(currentTimeMillis());
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("millis < 0: " + millis);
        }
        try {
            clock().sleep(millis);
        } finally {
            Life.check();
        }
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(nanos > 0 ? millis + 1 : millis);
    }

    public static void sleep(TimeUnit unit, long duration) throws InterruptedException {
        sleep(Math.max(0, unit.toMillis(duration)));
    }

    /** Others who wait on the monitor are woken too, which the contract of {@code wait} allows. */
    @SuppressWarnings("WaitNotInLoop")
    public static void wait(Object monitor, long millis) throws InterruptedException {
        if (millis <= 0) {
            monitor.wait(millis);
            return;
        }
        VirtualClock.Alarm alarm = clock().after(millis, () -> clock().notifyAllOf(monitor));
        try {
            monitor.wait();
        } finally {
            alarm.cancel();
        }
    }

    public static void parkNanos(long nanos) {
        parkNanos(Time.class, nanos);
    }

    public static void parkNanos(Object blocker, long nanos) {
        if (nanos > 0) {
            Thread thread = Thread.currentThread();
            VirtualClock.Alarm alarm = clock().after((nanos - 1) / 1_000_000 + 1, () -> LockSupport.unpark(thread));
            LockSupport.park(blocker);
            alarm.cancel();
        }
    }

    static VirtualClock clock() {
        return Life.process().clock();
    }
}
