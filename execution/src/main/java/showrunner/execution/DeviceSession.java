package showrunner.execution;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.device.MaskingDevice;
import showrunner.device.MethodRun;
import showrunner.device.Observation;
import showrunner.device.UnsupportedActionException;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * One device for the length of a command: what it shows, and what has been done on it since the app last started
 * afresh. It can be acted on only from this package, through the {@link ActionExecutor}.
 */
public final class DeviceSession {
    /** After this long, what an agent saw may no longer be what is there. */
    private static final Duration STALE_AFTER = Duration.ofMillis(750);

    private final Device device;
    private final Secrets secrets;
    private final boolean wipes;
    private final InstantSource clock;
    private @Nullable View view;
    private Instant seenAt = Instant.MIN;
    private Trace trace = Trace.EMPTY;
    private Trace setup = Trace.EMPTY;
    private List<MethodRun> code = List.of();

    /** @param reset whether the user allows the app's data to be wiped */
    public DeviceSession(Device device, Secrets secrets, boolean reset, InstantSource clock) {
        this.device = secrets.values().isEmpty() ? device : new MaskingDevice(device, secrets.values());
        this.secrets = secrets;
        this.wipes = reset || device.info().disposable();
        this.clock = clock;
    }

    public DeviceInfo info() {
        return device.info();
    }

    /** Whether a fresh start is a clean install, so that the same moves lead to the same state. */
    public boolean wipes() {
        return wipes;
    }

    public View view() {
        return Objects.requireNonNull(view, "the app has not been launched yet");
    }

    public Trace trace() {
        return trace;
    }

    /** The trace, after the moves that led to its beginning. */
    Trace sinceLaunch() {
        return new Trace(Stream.concat(setup.transitions().stream(), trace.transitions().stream())
                .toList());
    }

    /** What ran of the app's code in the latest launch or action. */
    public List<MethodRun> code() {
        return code;
    }

    public boolean inApp() {
        String front = view().screen().app();
        return front.isEmpty() || front.equals(info().app());
    }

    /** Starts the app afresh and begins a new trace. The transition tells what the launch itself did. */
    public Transition launch() {
        device.reset(wipes);
        Observation seen = observe();
        show(View.of(seen.screen()));
        setup = Trace.EMPTY;
        trace = Trace.EMPTY;
        return Transition.of(
                ActionContext.of(Phase.SETUP, -1, "Start the app"), Moves.of(ActionKind.LAUNCH), view(), seen);
    }

    /** Begins a new trace here, so that the setup is no part of any finding's steps. */
    public void beginTrace() {
        setup = trace;
        trace = Trace.EMPTY;
    }

    /** The view, captured again if it is old. */
    public View freshView() {
        if (Duration.between(seenAt, clock.instant()).compareTo(STALE_AFTER) >= 0) {
            View now = View.of(device.capture());
            if (now.readable()) {
                show(now);
            }
        }
        return view();
    }

    void perform(Action action, ActionContext context) throws Refusal {
        try {
            device.perform(secrets.reveal(action, context));
        } catch (UnsupportedActionException e) {
            throw new Refusal(String.valueOf(e.getMessage()), true);
        }
    }

    Observation observe() {
        Observation seen = device.observe();
        code = seen.code();
        return seen;
    }

    void append(Transition transition) {
        show(transition.after());
        trace = trace.plus(transition);
    }

    private void show(View next) {
        view = next;
        seenAt = clock.instant();
    }
}
