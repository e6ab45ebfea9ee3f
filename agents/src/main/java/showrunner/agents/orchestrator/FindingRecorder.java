package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.confirm.Confirmation;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Detection;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Suspicion;
import showrunner.language.Words;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.scenarios.Scenario;

/** Turns the sightings of one play into findings, each once. */
final class FindingRecorder {
    private final DeviceSession deviceSession;
    private final RunContext runContext;
    private final int play;
    private final Scenario scenario;
    private final Detection detection;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> preconditions = new ArrayList<>();
    private final Set<String> settled = new HashSet<>();
    private int examined;

    FindingRecorder(DeviceSession deviceSession, int play, Scenario scenario, Detection detection) {
        this.deviceSession = deviceSession;
        this.runContext = deviceSession.runContext();
        this.play = play;
        this.scenario = scenario;
        this.detection = detection;
        Scenario setup = runContext.settings().setup();
        if (setup != null) {
            preconditions.add("After the setup " + Words.quote(setup.name()));
        }
    }

    /** Every finding from now on names the precondition. */
    void assume(String precondition) {
        preconditions.add(precondition);
        runContext.journal().append(new Event.Assumed(play, precondition));
    }

    Finding settle(Examination found) {
        settled.add(found.suspicion().fingerprint());
        return write(found);
    }

    List<Finding> confirm(BugReplay bugReplay) {
        var confirmation = new Confirmation(
                bugReplay,
                runContext.sceptic(play),
                deviceSession.wipes(),
                runContext.settings().shrinkActions());
        writeEach(sighting -> examine(sighting, confirmation));
        return List.copyOf(findings);
    }

    void writeRest() {
        writeEach(Examination::untried);
    }

    private Examination examine(Sighting sighting, Confirmation confirmation) {
        Suspicion suspicion = sighting.suspicion();
        if (runContext.silenced(suspicion.fingerprint())) {
            return Examination.untried(sighting);
        }
        String text = "Playing it again to confirm: " + suspicion.wording().summary();
        runContext.journal().append(new Event.Noted(play, Level.INFO, text));
        return confirmation.examine(sighting, runContext.claimShrinking(suspicion.fingerprint()));
    }

    /** A sighting whose examination throws is left for the next call. */
    private void writeEach(Function<Sighting, Examination> examination) {
        for (List<Sighting> all = detection.sightings(); examined < all.size(); examined++) {
            Sighting sighting = all.get(examined);
            if (!settled.contains(sighting.suspicion().fingerprint())) {
                write(examination.apply(sighting));
            }
        }
    }

    private Finding write(Examination found) {
        Finding finding = runContext
                .writer()
                .write(found, play, scenario, deviceSession.stage().info(), List.copyOf(preconditions));
        findings.add(finding);
        return finding;
    }
}
