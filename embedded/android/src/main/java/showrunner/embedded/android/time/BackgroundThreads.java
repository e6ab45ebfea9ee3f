package showrunner.embedded.android.time;

import android.os.Looper;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import showrunner.embedded.android.AppThreadGroup;

/**
 * Tells whether the app's other threads are at rest. A thread that has been woken still counts as waiting in Java until
 * the system runs it, which on a busy machine takes long, so on Linux the kernel is asked too.
 */
public final class BackgroundThreads {
    private static final File TASKS = new File("/proc/self/task");
    /** Threads that are not the app's, by the first 15 characters of their names. */
    private static final Pattern OTHERS = Pattern.compile(
            "java|main|inbox|watchdog|C[12] Compiler.*|VM .*|Sweeper thread|Service Thread|Monitor Deflati|Finalizer"
                    + "|Reference Handl|Common-Cleaner|Cleaner-\\d+|Notification Th|Signal Dispatch");

    private static final long UNWINDING_NANOS = 1_000_000_000;
    private static final long GRACE_NANOS = 1_000_000;

    private final ThreadMXBean processor = ManagementFactory.getThreadMXBean();
    private final AppThreadGroup group;
    /** The names of those threads by their ids, so that they are read once. */
    private final Map<String, String> others = new HashMap<>();

    public BackgroundThreads(AppThreadGroup group) {
        this.group = group;
    }

    public boolean areAtRest() {
        List<Thread> threads = threads();
        if (threads.isEmpty()) {
            return true;
        }
        long workBefore = work(threads);
        if (threads.stream().anyMatch(thread -> thread.getState() == Thread.State.RUNNABLE)
                || anyIsWaking(OTHERS.asMatchPredicate().negate())) {
            return false;
        }
        // One may have woken another that had been looked at already.
        return work(threads()) == workBefore;
    }

    /** Waits a little for threads that have been told to end. */
    public void awaitRest() {
        long giveUp = System.nanoTime() + UNWINDING_NANOS;
        while (!areAtRest() && System.nanoTime() < giveUp) {
            LockSupport.parkNanos(GRACE_NANOS);
        }
    }

    /** Whether the main thread has been woken, though Java may not know yet. */
    public boolean isMainWaking() {
        return anyIsWaking("main"::equals);
    }

    private List<Thread> threads() {
        Thread main = Looper.getMainLooper().getThread();
        return group.threads().stream().filter(thread -> thread != main).toList();
    }

    private long work(List<Thread> threads) {
        return threads.stream()
                .mapToLong(thread -> processor.getThreadCpuTime(thread.getId()))
                .sum();
    }

    private synchronized boolean anyIsWaking(Predicate<String> named) {
        String[] tasks = TASKS.list();
        if (tasks == null) {
            LockSupport.parkNanos(GRACE_NANOS);
            return false;
        }
        for (String task : tasks) {
            String name = others.get(task);
            if ((name == null || named.test(name)) && isRunnable(task, named)) {
                return true;
            }
        }
        return false;
    }

    private boolean isRunnable(String task, Predicate<String> named) {
        try (var in = new FileInputStream(new File(TASKS, task + "/stat"))) {
            // "ID (NAME) STATE ..."
            String status = new String(in.readNBytes(48), StandardCharsets.ISO_8859_1);
            int nameEnd = status.lastIndexOf(") ");
            String name = nameEnd > 0 ? status.substring(status.indexOf('(') + 1, nameEnd) : "";
            // A thread that has only just started still has the name of the one that started it.
            if (OTHERS.matcher(name).matches() && !name.equals("main")) {
                others.put(task, name);
            }
            return status.startsWith("R", nameEnd + 2) && named.test(name);
        } catch (IOException ended) {
            return false;
        }
    }
}
