package showrunner.embedded.android.app;

import android.os.AsyncTask;
import android.os.HandlerThread;
import android.os.Looper;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ExecutorService;
import org.robolectric.shadows.ShadowLooper;
import org.robolectric.util.ReflectionHelpers;
import showrunner.embedded.android.AppThreadGroup;

/** The threads and pools of one life of the app. Those that the framework keeps in static fields serve the next. */
public final class AppThreads {
    private final Set<Object> owned = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private final Set<ExecutorService> pools = Collections.synchronizedSet(new HashSet<>());
    private final AppThreadGroup group;

    AppThreads(AppThreadGroup group) {
        this.group = group;
    }

    public void own(Object worker) {
        if (worker instanceof ExecutorService pool) {
            pools.add(pool);
        } else {
            owned.add(worker);
        }
    }

    /** Wakes every thread, so that it finds the app dead and unwinds. */
    void stop() {
        ReflectionHelpers.<Collection<?>>getField(AsyncTask.SERIAL_EXECUTOR, "mTasks")
                .clear();
        for (ExecutorService pool : List.copyOf(pools)) {
            try {
                pool.shutdownNow();
            } catch (RuntimeException | ProcessEnded overriddenByTheApp) {
                continue;
            }
        }
        Set<Thread> spared = new HashSet<>(Set.of(Thread.currentThread()));
        for (Looper looper : ShadowLooper.getAllLoopers()) {
            Thread thread = looper.getThread();
            if (thread == Thread.currentThread() || (thread instanceof HandlerThread && !owned.contains(thread))) {
                spared.add(thread);
            } else if (thread.isAlive()) {
                looper.quit();
            }
        }
        group.threads().stream().filter(thread -> !spared.contains(thread)).forEach(Thread::interrupt);
    }
}
