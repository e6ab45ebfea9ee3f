package showrunner.agents.confirm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Suspicion;
import showrunner.trace.Trace;

/** Tests a sighting: plays it again from a fresh start, shrinks it, and has a model's claim looked at again. */
public final class Confirmation {
    private final BugReplay bugReplay;
    private final @Nullable Sceptic sceptic;
    private final boolean wipes;
    private final int shrinkBudget;

    /** @param wipes whether a fresh start has fresh data too */
    public Confirmation(BugReplay bugReplay, @Nullable Sceptic sceptic, boolean wipes, int shrinkBudget) {
        this.bugReplay = bugReplay;
        this.sceptic = sceptic;
        this.wipes = wipes;
        this.shrinkBudget = shrinkBudget;
    }

    /** @param shrink false when short steps are known already */
    public Examination examine(Sighting sighting, boolean shrink) {
        Probe probe = Probe.of(sighting);
        BugReplay.Result result = bugReplay.play(sighting.trace().moves(), probe, true);
        if (!result.shown()) {
            // With the first trace's data still there, a second may rightly go another way.
            BugReplay.Outcome outcome = wipes ? result.outcome() : BugReplay.Outcome.BLOCKED;
            return new Examination(
                    sighting, sighting.suspicion(), sighting.trace(), outcome, secondLook(sighting, sighting.trace()));
        }
        Sceptic.Ruling ruling = secondLook(sighting, result.trace());
        if (shrink && ruling != Sceptic.Ruling.NOT_A_BUG) {
            result = new Shrinker(moves -> bugReplay.play(moves, probe, false), probe.contextual() || !wipes)
                    .shrink(result, shrinkBudget);
        }
        Suspicion worded = Objects.requireNonNullElse(result.suspicion(), sighting.suspicion());
        return new Examination(sighting, worded, result.trace(), result.outcome(), ruling);
    }

    private Sceptic.@Nullable Ruling secondLook(Sighting sighting, Trace trace) {
        return sceptic == null ? null : sceptic.rule(sighting.suspicion(), trace);
    }
}
