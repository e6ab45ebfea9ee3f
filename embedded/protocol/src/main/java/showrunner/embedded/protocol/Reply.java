package showrunner.embedded.protocol;

import java.util.List;

/** What the Android process says once it has started, and after each request. */
public sealed interface Reply {
    /** The app is installed and can be launched. */
    record Ready(String app, String version) implements Reply {}

    /** The request was carried out, and the screen now has this size. */
    record Done(int width, int height) implements Reply {}

    /**
     * What the screen showed.
     *
     * @param frames in order; the last is the present screen
     * @param code what ran since the app was reset or last observed
     */
    record Seen(List<Snapshot> frames, List<AppEvent> events, boolean stable, List<MethodLines> code)
            implements Reply {}

    /** The request was not carried out. */
    record Failed(Cause cause, String message) implements Reply {}

    /** Why a request failed. */
    enum Cause {
        /** The action makes no sense on this screen. Nothing was done. */
        REFUSED,
        /** The file is no APK. */
        DAMAGED,
        /** The device cannot do what the app needs. */
        DEVICE,
        /** The app's main thread cannot be got back, so the process ends. The message is the ANR. */
        STUCK,
        /** Earlier lives of the app have used up the process's memory. A new process must take the request. */
        WORN
    }
}
