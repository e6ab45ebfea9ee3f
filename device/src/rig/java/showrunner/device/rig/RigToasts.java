package showrunner.device.rig;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The toasts that show, in the system's queue and as accessibility events. */
final class RigToasts {
    private static final Duration LIFE = Duration.ofSeconds(2);

    private final List<String> showing = new ArrayList<>();
    private @Nullable OutputStream listener;
    private boolean draining;
    private @Nullable Instant firstSeen;

    synchronized void show(String app, String text) {
        showing.add(text);
        byte[] event = ("12-31 10:00:00.000 EventType: TYPE_NOTIFICATION_STATE_CHANGED; EventTime: 7; PackageName: "
                        + app + "; MovementGranularity: 0; Action: 0; ContentChangeTypes: []; WindowChangeTypes: [] "
                        + "[ ClassName: android.widget.Toast$TN; Text: [" + text
                        + "]; ContentDescription: null; ItemCount: -1 ]; recordCount: 0\n")
                .getBytes(StandardCharsets.UTF_8);
        if (listener != null) {
            try {
                listener.write(event);
            } catch (IOException killed) {
                listener = null;
            }
        }
    }

    synchronized void clear() {
        showing.clear();
        firstSeen = null;
    }

    /** A toast's time runs from the first look at it, so that a slow machine misses none. */
    synchronized List<String> showing() {
        if (firstSeen == null) {
            firstSeen = Instant.now();
        } else if (Instant.now().isAfter(firstSeen.plus(LIFE))) {
            showing.clear();
        }
        return List.copyOf(showing);
    }

    /** Android 11 began to keep the words. */
    String queue(String app, int api) {
        return showing().stream()
                .map(text -> {
                    String id = Integer.toHexString(System.identityHashCode(text));
                    return api < 30
                            ? "    ToastRecord{" + id + " pkg=" + app + " callback=Proxy@1 duration=0}\n"
                            : "    TextToastRecord{" + id + " 4000:" + app + "/u0a147 isSystemToast=false "
                                    + "token=android.os.BinderProxy@1 text=" + text + " duration=0}\n";
                })
                .collect(Collectors.joining());
    }

    /** Gives the events that follow to the listener, until it is drained or another takes its place. */
    synchronized void listen(OutputStream out) throws InterruptedException {
        listener = out;
        notifyAll();
        while (listener == out) {
            wait();
        }
    }

    synchronized void awaitListener() throws InterruptedException {
        while (listener == null) {
            wait();
        }
    }

    /** Returns when the listener has printed all that it was given. */
    synchronized void drainListener() throws InterruptedException {
        draining = listener != null;
        listener = null;
        notifyAll();
        while (draining) {
            wait();
        }
    }

    synchronized void listenerEnded() {
        draining = false;
        notifyAll();
    }
}
