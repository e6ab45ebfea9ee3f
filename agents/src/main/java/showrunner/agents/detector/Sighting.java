package showrunner.agents.detector;

import showrunner.agents.checks.Suspicion;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Words;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Phase;

/**
 * A suspicion with the moment at which it arose.
 *
 * @param take ends with the beat that showed it
 * @param action that beat's number in the journal
 */
public record Sighting(Suspicion suspicion, Take take, int action) {
    /** Whether this tells of the same fault as an earlier sighting, in other words. */
    boolean repeats(Sighting earlier) {
        Suspicion other = earlier.suspicion;
        if (suspicion.fingerprint().equals(other.fingerprint())) {
            return true;
        }
        if (!suspicion.contextual()
                || (suspicion.kind() == Finding.Kind.SUGGESTION) != (other.kind() == Finding.Kind.SUGGESTION)) {
            return false;
        }
        Beat beat = take.last();
        Beat earlierBeat = earlier.take.last();
        boolean sameStep = beat.cue().step() == earlierBeat.cue().step()
                && beat.cue().phase() == earlierBeat.cue().phase()
                && (beat.cue().phase() == Phase.STORY || action == earlier.action);
        boolean sameThing = !suspicion.about().isBlank()
                && !other.about().isBlank()
                && (Words.holds(other.about(), suspicion.about()) || Words.holds(suspicion.about(), other.about()));
        boolean sameScreen = beat.after().id().equals(earlierBeat.after().id());
        // A step's failed expectation is explained by whatever a check saw go wrong in that step.
        boolean explained = sameStep
                && other.weight() >= 0.5
                && suspicion.kind() != Finding.Kind.DISPLAY
                && (other.kind() != Finding.Kind.DISPLAY || other.check().equals("raw-text"))
                && !suspicion.check().equals(Evidence.CHECK);
        return explained || (sameThing && (sameScreen || sameStep));
    }
}
