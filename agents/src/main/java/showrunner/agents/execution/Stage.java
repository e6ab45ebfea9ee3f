package showrunner.agents.execution;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.controls.guard.AvoidList;
import showrunner.device.ActionKind;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.device.Observation;
import showrunner.device.UnsupportedActionException;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A device behind the guard rails. Every move of every agent goes through {@link #perform}. */
public final class Stage {
    /** After this long, what an agent saw may no longer be what is there. */
    private static final Duration STALE_AFTER = Duration.ofMillis(750);

    private final Device device;
    private final AvoidList avoid;
    private final Secrets secrets;
    private final InstantSource clock;
    private @Nullable View view;
    private Instant seenAt = Instant.MIN;
    private Trace trace = Trace.EMPTY;

    public Stage(Device device, AvoidList avoid, Secrets secrets, InstantSource clock) {
        this.device = device;
        this.avoid = avoid;
        this.secrets = secrets;
        this.clock = clock;
    }

    public DeviceInfo info() {
        return device.info();
    }

    public AvoidList avoid() {
        return avoid;
    }

    public View view() {
        return Objects.requireNonNull(view, "the stage has not been reset yet");
    }

    public Trace trace() {
        return trace;
    }

    public boolean inApp() {
        String front = view().screen().app();
        return front.isEmpty() || front.equals(info().app());
    }

    /** Starts the app afresh and begins a new trace. The transition tells what the launch itself did. */
    public Transition reset(boolean wipe) {
        device.reset(wipe);
        Observation seen = device.observe();
        View first = View.of(seen.screen());
        show(first);
        trace = Trace.EMPTY;
        return Transition.of(
                ActionContext.of(Phase.SETUP, -1, "Start the app"), Moves.of(ActionKind.LAUNCH), first, seen);
    }

    /** Begins a new trace here, so that the setup is no part of any finding's steps. */
    public void beginTrace() {
        trace = Trace.EMPTY;
    }

    public Transition perform(Move chosen, ActionContext context) throws Refusal {
        Move move = aimedAgain(chosen);
        Optional<String> entry = avoid.forbidding(move.action(), view());
        if (entry.isPresent()) {
            throw new Refusal(move.sentence() + " is forbidden by \"avoid: " + entry.get() + "\"", true);
        }
        try {
            device.perform(secrets.reveal(move.action(), context));
        } catch (UnsupportedActionException e) {
            throw new Refusal(String.valueOf(e.getMessage()), true);
        }
        Transition transition = Transition.of(context, move, view(), device.observe());
        show(transition.after());
        trace = trace.plus(transition);
        return transition;
    }

    private Move aimedAgain(Move move) throws Refusal {
        if (move.action().at() == null
                || Duration.between(seenAt, clock.instant()).compareTo(STALE_AFTER) < 0) {
            return move;
        }
        View was = view();
        View now = View.of(device.capture());
        if (!now.readable()) {
            return move;
        }
        show(now);
        Optional<Move> found =
                move.control() == null && was.readable() && !now.id().equals(was.id())
                        ? Optional.empty()
                        : Moves.again(move, now);
        return found.orElseThrow(
                () -> new Refusal("the screen changed before " + Words.quote(move.sentence()) + " was done", false));
    }

    private void show(View next) {
        view = next;
        seenAt = clock.instant();
        avoid.notice(next);
    }
}
