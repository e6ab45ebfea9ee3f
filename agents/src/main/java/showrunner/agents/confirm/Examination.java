package showrunner.agents.confirm;

import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.ClaimedFault;
import showrunner.trace.Trace;

/**
 * A sighting with all the evidence that was gathered for and against it.
 *
 * @param trace the shortest that is known to show it
 * @param replay null if it was not played again
 * @param ruling null if it had no second look
 * @param verified whether the steps that it rests on were seen to be played
 */
public record Examination(
        Sighting sighting,
        Suspicion suspicion,
        Trace trace,
        BugReplay.@Nullable Outcome replay,
        Sceptic.@Nullable Conclusion ruling,
        boolean verified) {
    /** Below this a finding goes to a person, and fails no run. */
    private static final double SURE = 0.6;

    private static final double UNVERIFIED = 0.3;

    /** A crash is the app's whatever led to it. */
    public Examination(
            Sighting sighting,
            Suspicion suspicion,
            Trace trace,
            BugReplay.@Nullable Outcome replay,
            Sceptic.@Nullable Conclusion ruling) {
        this(
                sighting,
                suspicion,
                trace,
                replay,
                ruling,
                trace.died() || ruling == Sceptic.Conclusion.REAL || trace.verified());
    }

    /** For a sighting that there was no chance to play again. */
    public static Examination untried(Sighting sighting) {
        return new Examination(sighting, sighting.suspicion(), sighting.trace(), null, null);
    }

    /** In a step that could not be played, a fault that is one only in the light of the story needs a sceptic's word. */
    public Examination inUnplayedStep() {
        boolean stands = verified && (!suspicion.contextual() || ruling == Sceptic.Conclusion.REAL);
        return new Examination(sighting, suspicion, trace, replay, ruling, stands);
    }

    public boolean confirmed() {
        return replay == BugReplay.Outcome.STILL_THERE && !explainedAway();
    }

    /** The suspicion's own weight, with its odds multiplied by each piece of evidence. It ranks; it is not calibrated. */
    public double confidence() {
        double weight = sighting.suspicion().weight();
        double odds = weight / (1 - weight);
        if (confirmed()) {
            // A model can misread the same screen twice, so for its claims a replay proves less.
            odds *= suspicion.check().equals(ClaimedFault.CHECK) ? 1.4 : 3;
        } else if (replay == BugReplay.Outcome.GONE) {
            odds *= 0.2;
        }
        odds *= ruling == Sceptic.Conclusion.REAL ? 4 : explainedAway() ? 0.15 : 1;
        return Math.min(verified ? 1 : UNVERIFIED, Math.round(100 * odds / (1 + odds)) / 100.0);
    }

    public boolean sure() {
        return confidence() >= SURE;
    }

    private boolean explainedAway() {
        return ruling != null && ruling != Sceptic.Conclusion.REAL && ruling != Sceptic.Conclusion.CANNOT_TELL;
    }
}
