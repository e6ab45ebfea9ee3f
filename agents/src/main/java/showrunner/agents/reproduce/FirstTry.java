package showrunner.agents.reproduce;

import java.util.Optional;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.orchestrator.Recollection;
import showrunner.agents.orchestrator.Storyteller;
import showrunner.agents.orchestrator.Unplayable;
import showrunner.agents.reproduce.report.Account;
import showrunner.agents.reproduce.report.Lead;
import showrunner.agents.reproduce.symptom.Headway;
import showrunner.agents.reproduce.symptom.Symptom;
import showrunner.agents.stage.Beat;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;

/** Lets the agents play the report as a scenario, before any search. */
final class FirstTry {
    private FirstTry() {}

    /** What they saw of the failure, if anything. */
    static Optional<Sighting> play(Performance performance, Account account, Symptom symptom) {
        boolean completed = true;
        try {
            Storyteller.ofUntrusted(performance, account.scenario(), Phase.STORY)
                    .tell(Recollection.NONE, Diversion.NONE);
        } catch (Unplayable | UnusableAnswerException e) {
            performance.note(Level.INFO, "The agents got no further, so the search goes on. " + e.getMessage());
            completed = false;
        }
        performance.detection().finish();
        int last = account.leads().stream()
                .filter(lead -> !lead.dispensable())
                .mapToInt(Lead::step)
                .max()
                .orElse(Event.NONE);
        for (Sighting sighting : performance.detection().sightings()) {
            Beat beat = sighting.take().last();
            boolean finished = beat.fatal() ? beat.cue().step() >= last : completed;
            if (symptom.is(sighting.suspicion(), new Headway(true, finished))) {
                return Optional.of(sighting);
            }
        }
        return symptom.seenIn(performance.take(), new Headway(true, completed));
    }
}
