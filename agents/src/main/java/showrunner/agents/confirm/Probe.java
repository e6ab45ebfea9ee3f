package showrunner.agents.confirm;

import java.util.Map;
import java.util.Optional;
import showrunner.agents.checks.Check;
import showrunner.agents.checks.Expectation;
import showrunner.agents.checks.Suspicion;
import showrunner.agents.detector.Evidence;
import showrunner.agents.detector.Sighting;
import showrunner.agents.stage.Take;
import showrunner.reports.finding.Finding;

/**
 * How to tell whether one particular bug shows in a take.
 *
 * @param details a contextual suspicion's own probe; empty for a bug that the checks find by themselves
 */
public record Probe(String fingerprint, String check, String screenId, Map<String, String> details) {
    public static Probe of(Sighting sighting) {
        Suspicion suspicion = sighting.suspicion();
        return new Probe(
                suspicion.fingerprint(),
                suspicion.check(),
                sighting.take().last().after().id(),
                suspicion.probe());
    }

    public static Probe of(Finding finding) {
        return new Probe(finding.id(), finding.check(), finding.screenId(), finding.probe());
    }

    /** A contextual bug is looked for only after all the moves, and only on its own screen. */
    boolean contextual() {
        return !details.isEmpty();
    }

    Optional<Suspicion> foundBy(Check checks, Take take) {
        return checks.inspect(take).stream()
                .filter(suspicion -> suspicion.fingerprint().equals(fingerprint))
                .findFirst();
    }

    /** False if the last screen does not tell whether the step's expectation is met. */
    boolean canBeJudged(Take take) {
        String expectation = details.get(Expectation.PROBE);
        return expectation == null || Expectation.read(expectation).judge(take).checked();
    }

    boolean holdsAtEnd(Take take) {
        String expectation = details.get(Expectation.PROBE);
        return expectation == null
                ? Evidence.read(details).holds(take.last())
                : Expectation.read(expectation).judge(take).suspicion().isPresent();
    }
}
