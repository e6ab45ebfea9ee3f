package showrunner.agents.detector;

import showrunner.checks.Suspicion;
import showrunner.checks.findings.ClaimedFault;
import showrunner.language.Words;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/**
 * A suspicion with the moment at which it arose.
 *
 * @param trace ends with the transition that showed it
 * @param action that transition's number in the journal
 */
public record Sighting(Suspicion suspicion, Trace trace, int action) {
    /** The story's step in which it arose, or {@link Event#NONE}. */
    public int step() {
        ActionContext context = trace.last().context();
        return context.phase() == Phase.STORY ? context.step() : Event.NONE;
    }

    /** Whether this tells of the same fault as an earlier sighting, in other words. */
    boolean repeats(Sighting earlier) {
        Suspicion other = earlier.suspicion;
        if (suspicion.fingerprint().equals(other.fingerprint())) {
            return true;
        }
        // Two claims of a model are told apart by their causes alone.
        boolean claims =
                suspicion.check().equals(ClaimedFault.CHECK) && other.check().equals(ClaimedFault.CHECK);
        if (claims
                || !suspicion.contextual()
                || (suspicion.kind() == Finding.Kind.SUGGESTION) != (other.kind() == Finding.Kind.SUGGESTION)) {
            return false;
        }
        Transition transition = trace.last();
        Transition earlierTransition = earlier.trace.last();
        boolean sameStep = transition.context().step()
                        == earlierTransition.context().step()
                && transition.context().phase() == earlierTransition.context().phase()
                && (transition.context().phase() == Phase.STORY || action == earlier.action);
        boolean sameThing = !suspicion.about().isBlank()
                && !other.about().isBlank()
                && (Words.holds(other.about(), suspicion.about()) || Words.holds(suspicion.about(), other.about()));
        boolean sameScreen =
                transition.after().id().equals(earlierTransition.after().id());
        // A step's failed expectation is explained by whatever a check saw go wrong in that step.
        boolean explained = sameStep
                && other.weight() >= 0.5
                && suspicion.kind() != Finding.Kind.DISPLAY
                && (other.kind() != Finding.Kind.DISPLAY || other.check().equals("raw-text"))
                && !suspicion.check().equals(ClaimedFault.CHECK);
        return explained || (sameThing && (sameScreen || sameStep));
    }
}
