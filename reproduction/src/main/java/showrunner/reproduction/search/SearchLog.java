package showrunner.reproduction.search;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.device.DeviceException;
import showrunner.reports.journal.Level;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Keeps a search within its bounds, tells how it goes, and remembers how far it got. */
public final class SearchLog {
    private static final Duration TELL_EVERY = Duration.ofSeconds(20);

    /**
     * An attempt at its best.
     *
     * @param view where it stood then
     */
    public record Attempt(StepProgress progress, Trace trace, View view) {}

    private final PlaySession session;
    private final InstantSource clock;
    private final Instant deadline;
    private final Set<String> screens = new HashSet<>();
    private Instant told;
    private int actions;
    private int episodes;
    private @Nullable Attempt furthest;
    private @Nullable DeviceException obstacle;

    public SearchLog(PlaySession session) {
        this.session = session;
        this.clock = InstantSource.system();
        this.told = clock.instant();
        this.deadline = told.plus(session.runContext().settings().timeout());
    }

    public Effort effort() {
        return new Effort(actions, episodes, screens.size());
    }

    /** Empty if no step was matched. */
    public Optional<Attempt> furthest() {
        return Optional.ofNullable(furthest);
    }

    /** How the device failed on one of the report's own steps, if it did. */
    public Optional<DeviceException> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** The flag whose bound has been reached. */
    public Optional<String> bound() {
        if (actions >= session.runContext().settings().maxActions()) {
            return Optional.of("--max-actions");
        }
        return clock.instant().isAfter(deadline) ? Optional.of("--timeout") : Optional.empty();
    }

    boolean withinBounds() {
        return bound().isEmpty();
    }

    void episode() {
        episodes++;
        if (clock.instant().isAfter(told.plus(TELL_EVERY))) {
            told = clock.instant();
            String best = furthest()
                    .map(Attempt::progress)
                    .map(progress -> ", at best " + progress.played() + " of "
                            + progress.sequence().leads().size() + " matched")
                    .orElse("");
            session.note(Level.INFO, "Searching: " + actions + " actions, " + screens.size() + " screens" + best);
        }
    }

    void acted(int count) {
        actions += count;
    }

    void reached(StepProgress progress, Trace trace, View view, boolean fatal) {
        screens.add(view.id());
        if (!fatal
                && progress.played() > 0
                && (furthest == null || progress.merit() > furthest.progress().merit())) {
            furthest = new Attempt(progress, trace, view);
        }
    }

    void deviceFailed(DeviceException failure, boolean onStep) {
        session.note(Level.WARNING, "An attempt was given up. " + failure.getMessage());
        if (onStep) {
            obstacle = failure;
        }
    }
}
