package showrunner.agents.confirm;

import java.util.Map;
import java.util.Optional;
import showrunner.agents.detector.Evidence;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.checks.expectations.Expectation;
import showrunner.reports.finding.Finding;
import showrunner.trace.Trace;

/**
 * How to tell whether one particular bug shows in a trace.
 *
 * @param details a contextual suspicion's own probe; empty for a bug that the checks find by themselves
 */
public record Probe(String fingerprint, String check, String screenId, Map<String, String> details) {
    public static Probe of(Sighting sighting) {
        Suspicion suspicion = sighting.suspicion();
        return new Probe(
                suspicion.fingerprint(),
                suspicion.check(),
                sighting.trace().last().after().id(),
                suspicion.probe());
    }

    public static Probe of(Finding finding) {
        return new Probe(finding.id(), finding.check(), finding.screenId(), finding.probe());
    }

    /** A contextual bug is looked for only after all the moves, and only on its own screen. */
    boolean contextual() {
        return !details.isEmpty();
    }

    Optional<Suspicion> foundBy(Check checks, Trace trace) {
        return checks.inspect(trace).stream()
                .filter(suspicion -> suspicion.fingerprint().equals(fingerprint))
                .findFirst();
    }

    /** False if the last screen does not tell whether the step's expectation is met. */
    boolean canBeJudged(Trace trace) {
        String expectation = details.get(Expectation.PROBE);
        return expectation == null || Expectation.read(expectation).judge(trace).checked();
    }

    boolean holdsAtEnd(Trace trace) {
        String expectation = details.get(Expectation.PROBE);
        return expectation == null
                ? Evidence.read(details).holds(trace.last())
                : Expectation.read(expectation).judge(trace).suspicion().isPresent();
    }
}
