package showrunner.agents.confirm;

import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Evidence;
import showrunner.agents.detector.Sceptic;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Suspicion;
import showrunner.trace.Trace;

/**
 * A sighting with all the evidence that was gathered for and against it.
 *
 * @param take the shortest that is known to show it
 * @param replay null if it was not played again
 * @param ruling null if it had no second look
 */
public record Examination(
        Sighting sighting,
        Suspicion suspicion,
        Trace trace,
        BugReplay.@Nullable Outcome replay,
        Sceptic.@Nullable Ruling ruling) {

    /** Below this a finding goes to a person, and fails no run. */
    private static final double SURE = 0.6;

    /** For a sighting that there was no chance to play again. */
    public static Examination untried(Sighting sighting) {
        return new Examination(sighting, sighting.suspicion(), sighting.trace(), null, null);
    }

    public boolean confirmed() {
        return replay == BugReplay.Outcome.STILL_THERE;
    }

    /** The suspicion's own weight, with its odds multiplied by each piece of evidence. It ranks; it is not calibrated. */
    public double confidence() {
        double weight = sighting.suspicion().weight();
        double odds = weight / (1 - weight);
        if (confirmed()) {
            // A model can misread the same screen twice, so for its claims a replay proves less.
            odds *= suspicion.check().equals(Evidence.CHECK) ? 1.4 : 3;
        } else if (replay == BugReplay.Outcome.GONE) {
            odds *= 0.2;
        }
        if (ruling == Sceptic.Ruling.REAL) {
            odds *= 4;
        } else if (ruling == Sceptic.Ruling.NOT_A_BUG) {
            odds *= 0.15;
        }
        return Math.round(100 * odds / (1 + odds)) / 100.0;
    }

    public boolean sure() {
        return confidence() >= SURE;
    }
}
