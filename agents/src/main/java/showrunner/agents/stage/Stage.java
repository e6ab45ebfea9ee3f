package showrunner.agents.stage;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.agents.words.Words;
import showrunner.device.ActionKind;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.device.Observation;
import showrunner.device.UnsupportedActionException;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;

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
    private Take take = Take.EMPTY;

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

    public Take take() {
        return take;
    }

    public boolean inApp() {
        String front = view().screen().app();
        return front.isEmpty() || front.equals(info().app());
    }

    /** Starts the app afresh and begins a new take. The beat tells what the launch itself did. */
    public Beat reset(boolean wipe) {
        device.reset(wipe);
        Observation seen = device.observe();
        View first = View.of(seen.screen());
        show(first);
        take = Take.EMPTY;
        return Beat.of(Cue.of(Phase.SETUP, -1, "Start the app"), Moves.of(ActionKind.LAUNCH), first, seen);
    }

    /** Begins a new take here, so that the setup is no part of any finding's steps. */
    public void beginTake() {
        take = Take.EMPTY;
    }

    public Beat perform(Move chosen, Cue cue) throws Refusal {
        Move move = aimedAgain(chosen);
        Optional<String> entry = avoid.forbidding(move.action(), view());
        if (entry.isPresent()) {
            throw new Refusal(move.sentence() + " is forbidden by \"avoid: " + entry.get() + "\"", true);
        }
        try {
            device.perform(secrets.reveal(move.action(), cue));
        } catch (UnsupportedActionException e) {
            throw new Refusal(String.valueOf(e.getMessage()), true);
        }
        Beat beat = Beat.of(cue, move, view(), device.observe());
        show(beat.after());
        take = take.plus(beat);
        return beat;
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
