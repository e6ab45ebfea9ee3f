package showrunner.checks.findings;

import java.util.Optional;
import java.util.function.Predicate;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.checks.TextEvidence;
import showrunner.checks.expectations.Expectation;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Probe;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.Trace;

/** One particular bug, to be looked for in a replay. */
public record SoughtBug(Predicate<Suspicion> same, String screenId, Probe probe) {
    /** @param trace ends with the transition that showed it */
    public static SoughtBug of(Suspicion suspicion, Trace trace) {
        return new SoughtBug(
                other -> other.fingerprint().equals(suspicion.fingerprint()),
                trace.last().after().id(),
                suspicion.probe());
    }

    public static SoughtBug of(Finding finding) {
        return new SoughtBug(
                suspicion -> FindingIds.same(finding, suspicion),
                finding.screenId(),
                finding.repro().probe());
    }

    /** A contextual bug is looked for only after all the moves, and only on its own screen. */
    public boolean contextual() {
        return !(probe instanceof Probe.ByChecks);
    }

    public Optional<Suspicion> foundBy(Check checks, Trace trace) {
        return checks.inspect(trace).stream().filter(same).findFirst();
    }

    /** For a contextual bug. Empty if the last screen does not tell. */
    public Optional<Boolean> showsAtEnd(Trace trace) {
        if (probe instanceof Probe.Expected expected) {
            return Optional.of(Expectation.read(expected.line()).judge(trace).outcome())
                    .filter(outcome -> outcome != ExpectationOutcome.UNCHECKED)
                    .map(outcome -> outcome == ExpectationOutcome.BROKEN);
        }
        return Optional.of(probe instanceof Probe.Texts texts && TextEvidence.holds(texts, trace.last()));
    }
}
