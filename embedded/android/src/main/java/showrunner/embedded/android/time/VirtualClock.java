package showrunner.embedded.android.time;

import android.os.Looper;
import android.os.SystemClock;
import java.time.Duration;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.robolectric.shadows.ShadowSystemClock;

/** The framework's uptime, with alarms for the threads that wait on it outside a looper. Times are milliseconds. */
public final class VirtualClock {
    /** The time of what is not going to happen. */
    public static final long NEVER = Long.MAX_VALUE;

    private static final long LONGEST_DELAY = Duration.ofDays(36_500).toMillis();

    private final NavigableSet<Alarm> alarms =
            new ConcurrentSkipListSet<>(Comparator.comparingLong(Alarm::due).thenComparingLong(alarm -> alarm.number));
    private final AtomicLong alarmsSet = new AtomicLong();

    public VirtualClock(long timeOfDay) {
        TimeOfDay.set(timeOfDay);
    }

    public long now() {
        return SystemClock.uptimeMillis();
    }

    public long timeOfDay() {
        return TimeOfDay.currentTimeMillis();
    }

    /** Runs {@code ring}, which must not block, on whichever thread moves the clock past the delay. */
    public Alarm after(long delay, Runnable ring) {
        var alarm = new Alarm(now() + Math.min(Math.max(0, delay), LONGEST_DELAY), ring);
        alarms.add(alarm);
        return alarm;
    }

    /** The main thread sleeps as others do: the watchdog moves the clock for it, and counts that against it. */
    public void sleep(long millis) throws InterruptedException {
        var woken = new CountDownLatch(1);
        Alarm alarm = after(Looper.getMainLooper().isCurrentThread() ? millis : Math.max(1, millis), woken::countDown);
        try {
            woken.await();
        } finally {
            alarm.cancel();
        }
    }

    /** Wakes those who wait on the monitor, from a new thread because another may be holding it. */
    public void notifyAllOf(Object monitor) {
        Runnable wake = () -> {
            synchronized (monitor) {
                monitor.notifyAll();
            }
        };
        new Thread(Looper.getMainLooper().getThread().getThreadGroup(), wake, "timed-wait").start();
    }

    public long nextAlarm() {
        return alarms.stream().findFirst().map(Alarm::due).orElse(NEVER);
    }

    public void advanceTo(long time) {
        ShadowSystemClock.advanceBy(Duration.ofMillis(Math.max(0, time - now())));
        for (Alarm alarm : alarms) {
            if (alarm.due > now()) {
                break;
            }
            if (alarms.remove(alarm)) {
                alarm.ring.run();
            }
        }
    }

    /** Something to do at a time. */
    public final class Alarm {
        private final long number = alarmsSet.incrementAndGet();
        private final long due;
        private final Runnable ring;

        private Alarm(long due, Runnable ring) {
            this.due = due;
            this.ring = ring;
        }

        public long due() {
            return due;
        }

        public void cancel() {
            alarms.remove(this);
        }
    }
}
