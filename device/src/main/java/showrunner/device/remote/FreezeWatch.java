package showrunner.device.remote;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;

/**
 * Ties a freeze to the action that caused it. Android declares an ANR only when an input event goes unanswered, and a
 * click handler runs after its touch was answered. So a key with no meaning is sent after each action.
 *
 * <p>A slow answer may be the cable's or the cloud's. It is a freeze only if Android's log then says so.
 */
final class FreezeWatch {
    /** For how long Android lets an input event wait. */
    private static final Duration UNANSWERED = Duration.ofSeconds(5);

    /** The same, and the time that a long gesture takes on an old phone. */
    private static final Duration UNANSWERED_GESTURE = Duration.ofSeconds(8);

    /** Android logs an ANR only when it has collected the stacks of several processes. */
    private static final Duration LOG_DELAY = Duration.ofSeconds(20);

    private static final Duration BETWEEN_READS = Duration.ofMillis(500);

    private final Backend backend;
    private final DeviceClock time;
    private final List<DeviceEvent> held = new ArrayList<>();

    FreezeWatch(Backend backend, DeviceClock time) {
        this.backend = backend;
        this.time = time;
    }

    static boolean died(List<DeviceEvent> events) {
        return events.stream().anyMatch(event -> event.kind().fatal());
    }

    /** Finds out whether the app still answers. */
    void probe() {
        if (!died(held)) {
            send(backend::sendIdleKey, UNANSWERED);
        }
    }

    /** Sends a touch or a key, which blocks for as long as a frozen app leaves it unanswered. */
    void gesture(Runnable input) {
        send(input, UNANSWERED_GESTURE);
    }

    /** Sends keys that take long even when the app is well. */
    void typing(Runnable input) {
        long start = time.millis();
        try {
            input.run();
        } catch (DeviceException e) {
            if (!took(UNANSWERED, start) || !awaitDeath()) {
                throw e;
            }
        }
    }

    /** What the app did since the last call. */
    List<DeviceEvent> events() {
        held.addAll(backend.events());
        List<DeviceEvent> events = List.copyOf(held);
        held.clear();
        return events;
    }

    private void send(Runnable input, Duration slow) {
        long start = time.millis();
        typing(input);
        if (took(slow, start) && !died(held)) {
            awaitDeath();
        }
    }

    private boolean took(Duration least, long start) {
        return time.millis() - start >= least.toMillis();
    }

    /** A frozen app is closed, as its user would close it, so that it blocks no further action. */
    private boolean awaitDeath() {
        long end = time.millis() + LOG_DELAY.toMillis();
        held.addAll(backend.events());
        while (!died(held) && time.millis() < end) {
            time.pause(BETWEEN_READS);
            held.addAll(backend.events());
        }
        if (held.stream().anyMatch(event -> event.kind() == DeviceEvent.Kind.ANR)) {
            backend.stop();
        }
        return died(held);
    }
}
