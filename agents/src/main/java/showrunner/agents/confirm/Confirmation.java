package showrunner.agents.confirm;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.SoughtBug;
import showrunner.trace.Transition;

/** Tests a sighting: plays it again from a fresh start, has a sceptic look at a model's claim, and shrinks it. */
public final class Confirmation {
    private final BugReplay replay;
    private final @Nullable Sceptic sceptic;
    private final Sceptic.Experiments experiments;
    private final boolean wipes;
    private final int shrinkBudget;

    /** @param wipes whether a fresh start has fresh data too */
    public Confirmation(
            BugReplay replay,
            @Nullable Sceptic sceptic,
            Sceptic.Experiments experiments,
            boolean wipes,
            int shrinkBudget) {
        this.replay = replay;
        this.sceptic = sceptic;
        this.experiments = experiments;
        this.wipes = wipes;
        this.shrinkBudget = shrinkBudget;
    }

    /**
     * @param later what the play went on to do after the sighting
     * @param shrink false when short steps are known already
     */
    public Examination examine(Sighting sighting, List<Transition> later, boolean shrink) {
        SoughtBug bug = SoughtBug.of(sighting.suspicion(), sighting.trace());
        Suspicion suspicion = sighting.suspicion();
        BugReplay.Result result = replay.play(sighting.trace().moves(), bug, true);
        // With the first trace's data still there, a second may rightly go another way.
        BugReplay.Outcome outcome = wipes || result.shown() ? result.outcome() : BugReplay.Outcome.BLOCKED;
        Sceptic.Conclusion ruling = null;
        if (sceptic != null && Sceptic.concerns(suspicion)) {
            boolean replayed = outcome != BugReplay.Outcome.BLOCKED;
            ruling = sceptic.rule(
                    suspicion, replayed ? result.trace() : sighting.trace(), later, replayed ? experiments : null);
            if (replayed && ruling == Sceptic.Conclusion.REAL) {
                // It has seen the fault on the replay's own screens, whether or not the same words came back.
                outcome = BugReplay.Outcome.STILL_THERE;
            }
        }
        if (!result.shown()) {
            return new Examination(sighting, suspicion, sighting.trace(), outcome, ruling);
        }
        if (shrink && (ruling == null || ruling == Sceptic.Conclusion.REAL)) {
            result = new Shrinker(moves -> replay.play(moves, bug, false), bug.contextual() || !wipes)
                    .shrink(result, shrinkBudget);
        }
        return new Examination(
                sighting, Objects.requireNonNullElse(result.suspicion(), suspicion), result.trace(), outcome, ruling);
    }
}
