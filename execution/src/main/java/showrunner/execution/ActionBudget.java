package showrunner.execution;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.ActionContext;

/** The actions and the time that one play may use. */
public final class ActionBudget {
    private final int maxActions;
    private final Duration timeout;
    private final InstantSource clock;
    private final BooleanSupplier stopped;
    private Instant deadline;
    private int counted;
    private int ceiling = Integer.MAX_VALUE;

    /** @param stopped whether the command has been asked to end */
    public ActionBudget(int maxActions, Duration timeout, InstantSource clock, BooleanSupplier stopped) {
        this.maxActions = maxActions;
        this.timeout = timeout;
        this.clock = clock;
        this.stopped = stopped;
        this.deadline = clock.instant().plus(timeout);
    }

    public int actionsLeft() {
        return Math.min(maxActions, ceiling) - counted;
    }

    public boolean overdue() {
        return clock.instant().isAfter(deadline);
    }

    /** Gives the play its whole time from now, as after its setup. */
    public void restartClock() {
        deadline = clock.instant().plus(timeout);
    }

    /**
     * Runs a part of the play that may fail without the play failing, within a bound of its own.
     *
     * @return why it broke off, if it did
     */
    public Optional<String> within(int actions, Runnable part) {
        int outer = ceiling;
        ceiling = Math.min(outer, counted + actions);
        try {
            part.run();
            return Optional.empty();
        } catch (Unplayable e) {
            return Optional.of(actionsLeft() > 0 ? String.valueOf(e.getMessage()) : "Its actions ran out.");
        } finally {
            ceiling = outer;
        }
    }

    /** @throws CancellationException if the command has been asked to end */
    public void checkStopped() {
        if (stopped.getAsBoolean()) {
            throw new CancellationException("the command was stopped");
        }
    }

    boolean allowsMore(ActionContext context) {
        return !counts(context) || actionsLeft() > 0;
    }

    void spend(ActionContext context) {
        checkStopped();
        if (!counts(context)) {
            return;
        }
        if (actionsLeft() <= 0) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE, "Stopped after " + maxActions + " actions. Raise --max-actions.");
        }
        if (overdue() && !context.has(ActionContext.Flag.ASIDE)) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE, "Stopped after " + timeout.toSeconds() + " seconds. Raise --timeout.");
        }
        counted++;
    }

    private static boolean counts(ActionContext context) {
        return context.phase() != Phase.SETUP
                && !context.has(ActionContext.Flag.UNCOUNTED)
                && !context.has(ActionContext.Flag.UNRECORDED)
                && !context.has(ActionContext.Flag.REPLAYED);
    }
}
