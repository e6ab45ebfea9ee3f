package showrunner.agents.orchestrator;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.Confirmation;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Detection;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Phrases;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.FindingIds;
import showrunner.device.DeviceInfo;
import showrunner.language.Words;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.verdict.Standing;
import showrunner.scenarios.Scenario;

/** Turns the sightings of one play into findings, each once. */
public final class FindingRecorder {
    private final RunContext run;
    private final DeviceInfo device;
    private final int play;
    private final Scenario scenario;
    private final Detection detection;
    private final List<String> preconditions = new ArrayList<>();
    private final Map<Sighting, Finding> written = new LinkedHashMap<>();
    private final Set<String> settled = new HashSet<>();
    private Event.@Nullable StepStopped stop;

    FindingRecorder(RunContext run, DeviceInfo device, int play, Scenario scenario, Detection detection) {
        this.run = run;
        this.device = device;
        this.play = play;
        this.scenario = scenario;
        this.detection = detection;
        Scenario setup = run.settings().setup();
        if (setup != null) {
            preconditions.add(Phrases.AFTER_SETUP + Words.quote(setup.name()));
        }
    }

    /** Records what a script has examined itself. Sightings of the same bug are not examined again. */
    public Finding record(Examination found) {
        Event.StepStopped stopped = stop;
        boolean inFailedStep = stopped != null && found.sighting().step() == stopped.step();
        Finding finding = run.writer(Instant.MAX)
                .write(
                        inFailedStep ? found.inUnplayedStep() : found,
                        play,
                        scenario,
                        device,
                        List.copyOf(preconditions));
        settled.add(found.sighting().suspicion().fingerprint());
        written.put(found.sighting(), finding);
        return finding;
    }

    /** What this play takes for granted, such as its setup. */
    public List<String> preconditions() {
        return List.copyOf(preconditions);
    }

    /** Every finding from now on names the precondition. */
    void assume(String precondition) {
        preconditions.add(precondition);
        run.journal().append(new Event.Assumed(play, precondition));
    }

    /** The story cannot go on at that step. Whether a bug is the cause is known only after the confirmation. */
    void stepStopped(int step, String reason, ScreenRef screen) {
        stop = new Event.StepStopped(play, step, reason, "", screen);
    }

    void confirm(Confirmation confirmation) {
        recordEach(sighting -> examine(sighting, confirmation));
    }

    /** Records the sightings that there was no chance to confirm, and names the finding that blocks the story. */
    void finish() {
        recordEach(Examination::untried);
        Event.StepStopped stopped = stop;
        if (stopped != null) {
            String blocker = written.entrySet().stream()
                    .filter(entry -> blocks(entry.getKey(), entry.getValue(), stopped.step()))
                    .map(entry -> entry.getValue().id())
                    .reduce("", (earlier, later) -> later);
            run.journal()
                    .append(new Event.StepStopped(play, stopped.step(), stopped.reason(), blocker, stopped.screen()));
        }
    }

    private static boolean blocks(Sighting sighting, Finding finding, int step) {
        return finding.open()
                && finding.kind() != Finding.Kind.DISPLAY
                && sighting.step() != Event.NONE
                && sighting.step() >= step - 1;
    }

    private Examination examine(Sighting sighting, Confirmation confirmation) {
        Suspicion suspicion = sighting.suspicion();
        // What a reviewer has ruled out is not listed, so confirming it would be a waste.
        Standing.Ruling ruling = run.workspace()
                .verdicts()
                .ledger()
                .standing(FindingIds.of(suspicion, run.workspace()))
                .ruling();
        if (ruling == Standing.Ruling.REJECTED || ruling == Standing.Ruling.DUPLICATE) {
            return Examination.untried(sighting);
        }
        run.journal()
                .append(new Event.Noted(
                        play,
                        Level.INFO,
                        "Playing it again to confirm: " + suspicion.wording().summary()));
        return confirmation.examine(sighting, detection.since(sighting), run.claimShrinking(suspicion.fingerprint()));
    }

    /** A sighting whose examination throws is left for the next call. */
    private void recordEach(Function<Sighting, Examination> examination) {
        for (Sighting sighting : detection.sightings()) {
            if (!settled.contains(sighting.suspicion().fingerprint())) {
                record(examination.apply(sighting));
            }
        }
    }
}
