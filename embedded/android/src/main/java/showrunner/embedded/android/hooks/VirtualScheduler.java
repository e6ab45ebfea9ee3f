package showrunner.embedded.android.hooks;

import android.os.SystemClock;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** A scheduled pool whose delays pass on the virtual clock. The work still runs on the pool's own threads. */
public class VirtualScheduler extends ScheduledThreadPoolExecutor {
    public VirtualScheduler(int threads) {
        this(threads, Executors.defaultThreadFactory());
    }

    public VirtualScheduler(int threads, ThreadFactory factory) {
        this(threads, factory, new AbortPolicy());
    }

    public VirtualScheduler(int threads, RejectedExecutionHandler handler) {
        this(threads, Executors.defaultThreadFactory(), handler);
    }

    public VirtualScheduler(int threads, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(threads, factory, handler);
        Life.created(this);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int threads) {
        return new VirtualScheduler(threads);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int threads, ThreadFactory factory) {
        return new VirtualScheduler(threads, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return new VirtualScheduler(1);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new VirtualScheduler(1, factory);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable work, long delay, TimeUnit unit) {
        return delay <= 0 ? super.schedule(work, 0, unit) : schedule(Executors.callable(work), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> work, long delay, TimeUnit unit) {
        return delay <= 0 ? super.schedule(work, 0, unit) : new Task<>(work, 0).start(unit.toMillis(delay));
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable work, long delay, long period, TimeUnit unit) {
        return scheduleWithFixedDelay(work, delay, period, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable work, long delay, long period, TimeUnit unit) {
        if (period <= 0) {
            throw new IllegalArgumentException("the period must be positive");
        }
        return new Task<>(Executors.callable(work), Math.max(1, unit.toMillis(period))).start(unit.toMillis(delay));
    }

    private final class Task<V> extends FutureTask<V> implements ScheduledFuture<V> {
        private final long period;
        private volatile long due;

        Task(Callable<V> work, long period) {
            super(work);
            this.period = period;
        }

        Task<V> start(long delay) {
            if (isShutdown()) {
                getRejectedExecutionHandler().rejectedExecution(this, VirtualScheduler.this);
            } else {
                arm(delay);
            }
            return this;
        }

        @Override
        public void run() {
            if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                arm(period);
            }
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - SystemClock.uptimeMillis(), TimeUnit.MILLISECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.MILLISECONDS), other.getDelay(TimeUnit.MILLISECONDS));
        }

        private void arm(long delay) {
            due = Time.clock().after(delay, this::handOver).due();
        }

        private void handOver() {
            try {
                if (!isCancelled()) {
                    execute(this);
                }
            } catch (RejectedExecutionException shutDown) {
                cancel(false);
            }
        }
    }
}
