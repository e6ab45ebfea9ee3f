package showrunner.reproduction;

import java.util.Optional;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.execution.Unplayable;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.report.Account;
import showrunner.reproduction.report.ReportedAction;
import showrunner.reproduction.symptom.Headway;
import showrunner.reproduction.symptom.Symptom;
import showrunner.trace.Transition;

/** Lets the agents play the report as a scenario, before any search. */
final class FirstTry {
    private FirstTry() {}

    /** What they saw of the failure, if anything. */
    static Optional<Sighting> play(PlaySession session, Account account, Symptom symptom) {
        boolean completed = true;
        try {
            ScenarioRunner.ofUntrusted(session, account.scenario(), Phase.STORY)
                    .play(RememberedPlay.NONE, Diversion.NONE);
        } catch (Unplayable | UnusableAnswerException e) {
            session.note(Level.INFO, "The agents got no further, so the search goes on. " + e.getMessage());
            completed = false;
        }
        session.detection().finish();
        int last = account.leads().stream()
                .filter(lead -> !lead.dispensable())
                .mapToInt(ReportedAction::step)
                .max()
                .orElse(Event.NONE);
        for (Sighting sighting : session.detection().sightings()) {
            Transition transition = sighting.trace().last();
            boolean finished = transition.fatal() ? transition.context().step() >= last : completed;
            if (symptom.is(sighting.suspicion(), new Headway(true, finished))) {
                return Optional.of(sighting);
            }
        }
        return symptom.seenIn(session.trace(), new Headway(true, completed));
    }
}
