package showrunner.reproduction;

import java.util.Optional;
import java.util.stream.Collectors;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.execution.Unplayable;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.report.ModelReportReader;
import showrunner.reproduction.report.ParsedReport;
import showrunner.reproduction.symptom.StepCoverage;
import showrunner.reproduction.symptom.Symptom;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Lets the agents play a model's reading of the report, and then the model's second thoughts, before any search. */
final class ModelAttempts {
    private static final int MOST_ATTEMPTS = 4;

    private final PlaySession session;
    private final ParsedReport parsed;
    private final Symptom symptom;
    private final FailureWatcher watcher;

    ModelAttempts(PlaySession session, ParsedReport parsed, Symptom symptom, FailureWatcher watcher) {
        this.session = session;
        this.parsed = parsed;
        this.symptom = symptom;
        this.watcher = watcher;
    }

    void play(ModelReportReader reader) {
        Scenario scenario = parsed.scenario();
        for (int attempt = 1; !scenario.steps().isEmpty(); attempt++) {
            int before = session.lastAction();
            Optional<String> trouble = play(scenario);
            Trace trace = session.trace();
            View end = session.view();
            seen(before, trouble.isEmpty()).ifPresent(watcher::examine);
            if (watcher.satisfied()
                    || attempt == MOST_ATTEMPTS
                    || session.budget().overdue()) {
                return;
            }
            try {
                String outcome = trouble.orElse("Every step was played, and the reported failure did not show.");
                scenario = reader.revise(trace, end, outcome).scenario(parsed.source());
            } catch (UnusableAnswerException e) {
                return;
            }
            if (!scenario.steps().isEmpty()) {
                session.note(
                        Level.INFO,
                        "Trying other steps: "
                                + scenario.steps().stream().map(Step::text).collect(Collectors.joining("; ")));
                session.restart();
            }
        }
    }

    /** Gives the reason if a step could not be played. */
    private Optional<String> play(Scenario scenario) {
        Optional<String> trouble = Optional.empty();
        try {
            // The journal has the steps of the first reading only, so no attempt's steps are counted against them.
            ScenarioRunner.ofUntrusted(session, scenario, Phase.DETOUR).play(RememberedPlay.NONE, Diversion.NONE);
        } catch (Unplayable | UnusableAnswerException e) {
            trouble = Optional.of(String.valueOf(e.getMessage()).replaceFirst(" Screenshot: .*", ""));
        }
        session.detection().finish();
        return trouble;
    }

    private Optional<Sighting> seen(int before, boolean completed) {
        for (Sighting sighting : session.detection().sightings()) {
            // A crash that ends the play of the steps is where they led.
            boolean finished = completed && (!sighting.trace().died() || sighting.action() == session.lastAction());
            if (sighting.action() > before
                    && symptom.is(sighting.suspicion(), new StepCoverage(true, finished, false))) {
                return Optional.of(sighting);
            }
        }
        return symptom.seenIn(session.trace(), new StepCoverage(true, completed, completed));
    }
}
