package showrunner.embedded.android.hooks;

import android.os.Process;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.app.AppProcess;
import showrunner.embedded.android.app.ProcessEnded;

/** Ties converted code to the life of the app that it was loaded for. */
public final class Life {
    private static @Nullable AppProcess process;
    private static volatile boolean over;

    private Life() {}

    /** Called before any code of the app. Returns what ends this life. */
    public static Runnable begin(AppProcess owner) {
        process = owner;
        return () -> over = true;
    }

    public static void check() {
        if (over) {
            throw new ProcessEnded();
        }
    }

    /** Notes a thread or a pool that must be stopped with the app. */
    public static void created(Object worker) {
        process().threads().own(worker);
    }

    public static void exit(int status) {
        process().exit(status);
        throw new ProcessEnded();
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    public static void killProcess(int pid) {
        if (pid == Process.myPid()) {
            exit(Process.SIGNAL_KILL);
        }
    }

    /** On Android this is a hint that costs little. Here it would collect the whole framework. */
    public static void gc() {}

    static AppProcess process() {
        check();
        return Objects.requireNonNull(process);
    }
}
