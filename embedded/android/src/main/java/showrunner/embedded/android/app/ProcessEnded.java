package showrunner.embedded.android.app;

/** Unwinds a thread of an app that has crashed, exited or been killed. */
public final class ProcessEnded extends Error {
    public ProcessEnded() {
        super("the app's process has ended", null, false, false);
    }
}
