package showrunner.embedded.android.time;

import android.os.Looper;
import android.os.Message;
import android.os.MessageQueue;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowLooper;

/** Runs the main thread's messages and moves the clock. What the app throws comes out of these methods. */
public final class MainLoop {
    /** Frames come this far apart: animations end when they should, and few people are watching. */
    public static final long FRAME_MILLIS = 48;

    /** An app that keeps posting to itself is given this many messages before time moves on. */
    private static final int MESSAGES_AT_ONE_TIME = 500;

    private static final Duration BACKGROUND_PATIENCE = Duration.ofSeconds(20);
    private static final Duration PATIENCE_WITH_ENDLESS_WORK = Duration.ofMillis(2);
    private static final long FRAMES_IN_A_SKIP = 100;
    private static final long POLL_NANOS = 200_000;

    private final MessageQueue queue = Looper.getMainLooper().getQueue();
    private final ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
    private final VirtualClock clock;
    private final BackgroundThreads background;
    private final Turns turns;
    private final Runnable afterMessages;
    private boolean endlessWork;

    /** @param afterMessages the window system's share of a frame, run whenever the queue has been emptied */
    public MainLoop(VirtualClock clock, BackgroundThreads background, Turns turns, Runnable afterMessages) {
        this.clock = clock;
        this.background = background;
        this.turns = turns;
        this.afterMessages = afterMessages;
        ShadowChoreographer.setPaused(true);
        setFrameMillis(FRAME_MILLIS);
    }

    public long now() {
        return clock.now();
    }

    public void setFrameMillis(long millis) {
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(millis));
    }

    /** Gives the app a turn for the work, then does all that follows from it at once. */
    public void run(Runnable work) {
        turns.take(work);
        finishPresentWork();
    }

    /** Whether another thread was still at work when waiting for it was given up. */
    public boolean isWorkEndless() {
        return endlessWork;
    }

    /** As {@link #runFor}, with fewer frames the longer the time is. */
    public void skip(long millis) {
        setFrameMillis(Math.max(FRAME_MILLIS, millis / FRAMES_IN_A_SKIP));
        runFor(millis);
        setFrameMillis(FRAME_MILLIS);
    }

    /** Lets the time pass, doing everything that falls due in it. */
    public void runFor(long millis) {
        long end = now() + millis;
        finishPresentWork();
        while (now() < end) {
            stepTowards(end);
        }
    }

    /** Moves to the next time at which something is due, or to the limit, and does it. */
    public void stepTowards(long limit) {
        clock.advanceTo(Math.max(now() + 1, Math.min(nextWork(), limit)));
        finishPresentWork();
    }

    /** When any thread next has something to do. */
    public long nextWork() {
        long frame = ShadowChoreographer.getNextVsyncTimeNanos();
        long next = Math.min(Queues.nextTime(queue), nextBackgroundWork());
        return frame == 0 ? next : Math.min(next, (frame + 999_999) / 1_000_000);
    }

    public long nextBackgroundWork() {
        long next = clock.nextAlarm();
        for (Looper looper : ShadowLooper.getAllLoopers()) {
            if (looper.getQueue() != queue && looper.getThread().isAlive()) {
                next = Math.min(next, Queues.nextTime(looper.getQueue()));
            }
        }
        return next;
    }

    /** Does all that can be done without moving the clock, on this thread and on the others. */
    public void finishPresentWork() {
        long giveUp = deadline();
        long loaded = classes.getTotalLoadedClassCount();
        int left = MESSAGES_AT_ONE_TIME;
        do {
            left -= runDueMessages(left);
            if (left == 0) {
                clock.advanceTo(now() + FRAME_MILLIS);
                return;
            }
            boolean atRest = background.areAtRest();
            turns.take(() -> {});
            if (atRest && !hasDueMessage()) {
                endlessWork = false;
                return;
            }
            if (!hasDueMessage()) {
                LockSupport.parkNanos(POLL_NANOS);
            }
            // Work that still loads classes is not endless, only cold, and on a busy machine that takes long.
            if (classes.getTotalLoadedClassCount() != loaded) {
                loaded = classes.getTotalLoadedClassCount();
                giveUp = deadline();
            }
        } while (System.nanoTime() < giveUp);
        endlessWork = true;
    }

    private long deadline() {
        return System.nanoTime() + (endlessWork ? PATIENCE_WITH_ENDLESS_WORK : BACKGROUND_PATIENCE).toNanos();
    }

    private int runDueMessages(int most) {
        int count = 0;
        for (; count < most && hasDueMessage(); count++) {
            Message message = Queues.take(queue);
            turns.take(() -> message.getTarget().dispatchMessage(message));
        }
        if (count > 0) {
            turns.take(afterMessages);
            if (queue.isIdle()) {
                turns.take(() -> Queues.runIdleHandlers(queue));
            }
        }
        return count;
    }

    private boolean hasDueMessage() {
        return Queues.nextTime(queue) <= now();
    }
}
