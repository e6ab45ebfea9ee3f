package showrunner.agents.confirm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.agents.checks.Suspicion;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.detector.Sighting;
import showrunner.agents.stage.Take;

/** Tests a sighting: plays it again from a fresh start, shrinks it, and has a model's claim looked at again. */
public final class Confirmation {
    private final Rehearsal rehearsal;
    private final @Nullable Sceptic sceptic;
    private final boolean wipes;
    private final int shrinkBudget;

    /** @param wipes whether a fresh start has fresh data too */
    public Confirmation(Rehearsal rehearsal, @Nullable Sceptic sceptic, boolean wipes, int shrinkBudget) {
        this.rehearsal = rehearsal;
        this.sceptic = sceptic;
        this.wipes = wipes;
        this.shrinkBudget = shrinkBudget;
    }

    /** @param shrink false when short steps are known already */
    public Case examine(Sighting sighting, boolean shrink) {
        Probe probe = Probe.of(sighting);
        Rehearsal.Result result = rehearsal.play(sighting.take().moves(), probe, true);
        if (!result.shown()) {
            // With the first take's data still there, a second may rightly go another way.
            Rehearsal.Outcome outcome = wipes ? result.outcome() : Rehearsal.Outcome.BLOCKED;
            return new Case(
                    sighting, sighting.suspicion(), sighting.take(), outcome, secondLook(sighting, sighting.take()));
        }
        Sceptic.Ruling ruling = secondLook(sighting, result.take());
        if (shrink && ruling != Sceptic.Ruling.NOT_A_BUG) {
            result = new Shrinker(moves -> rehearsal.play(moves, probe, false), probe.contextual() || !wipes)
                    .shrink(result, shrinkBudget);
        }
        Suspicion worded = Objects.requireNonNullElse(result.suspicion(), sighting.suspicion());
        return new Case(sighting, worded, result.take(), result.outcome(), ruling);
    }

    private Sceptic.@Nullable Ruling secondLook(Sighting sighting, Take take) {
        return sceptic == null ? null : sceptic.rule(sighting.suspicion(), take);
    }
}
