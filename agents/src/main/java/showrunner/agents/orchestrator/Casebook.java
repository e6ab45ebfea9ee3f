package showrunner.agents.orchestrator;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import showrunner.agents.checks.Suspicion;
import showrunner.agents.confirm.Case;
import showrunner.agents.confirm.Confirmation;
import showrunner.agents.confirm.Rehearsal;
import showrunner.agents.detector.Detection;
import showrunner.agents.detector.Sighting;
import showrunner.agents.words.Words;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.scenarios.Scenario;

/** Turns the sightings of one play into findings, each once. */
final class Casebook {
    private final Venue venue;
    private final Production production;
    private final int play;
    private final Scenario scenario;
    private final Detection detection;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> preconditions = new ArrayList<>();
    private final Set<String> settled = new HashSet<>();
    private int examined;

    Casebook(Venue venue, int play, Scenario scenario, Detection detection) {
        this.venue = venue;
        this.production = venue.production();
        this.play = play;
        this.scenario = scenario;
        this.detection = detection;
        Scenario setup = production.rules().setup();
        if (setup != null) {
            preconditions.add("After the setup " + Words.quote(setup.name()));
        }
    }

    /** Every finding from now on names the precondition. */
    void assume(String precondition) {
        preconditions.add(precondition);
        production.journal().append(new Event.Assumed(play, precondition));
    }

    Finding settle(Case found) {
        settled.add(found.suspicion().fingerprint());
        return write(found);
    }

    List<Finding> confirm(Rehearsal rehearsal) {
        var confirmation = new Confirmation(
                rehearsal,
                production.sceptic(play),
                venue.wipes(),
                production.rules().shrinkActions());
        writeEach(sighting -> examine(sighting, confirmation));
        return List.copyOf(findings);
    }

    void writeRest() {
        writeEach(Case::untried);
    }

    private Case examine(Sighting sighting, Confirmation confirmation) {
        Suspicion suspicion = sighting.suspicion();
        if (production.silenced(suspicion.fingerprint())) {
            return Case.untried(sighting);
        }
        String text = "Playing it again to confirm: " + suspicion.wording().summary();
        production.journal().append(new Event.Noted(play, Level.INFO, text));
        return confirmation.examine(sighting, production.claimShrinking(suspicion.fingerprint()));
    }

    /** A sighting whose examination throws is left for the next call. */
    private void writeEach(Function<Sighting, Case> examination) {
        for (List<Sighting> all = detection.sightings(); examined < all.size(); examined++) {
            Sighting sighting = all.get(examined);
            if (!settled.contains(sighting.suspicion().fingerprint())) {
                write(examination.apply(sighting));
            }
        }
    }

    private Finding write(Case found) {
        Finding finding =
                production.writer().write(found, play, scenario, venue.stage().info(), List.copyOf(preconditions));
        findings.add(finding);
        return finding;
    }
}
