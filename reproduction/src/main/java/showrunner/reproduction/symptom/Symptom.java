package showrunner.reproduction.symptom;

import java.util.Optional;
import showrunner.agents.detector.Sighting;
import showrunner.checks.Suspicion;
import showrunner.trace.Trace;

/** The failure that one report describes. */
public interface Symptom {
    /** The failure, if the trace shows it. The sighting's take ends where it showed, which may be before the end. */
    Optional<Sighting> seenIn(Trace trace, StepCoverage coverage);

    /** Whether a suspicion that was raised elsewhere is this failure. */
    boolean is(Suspicion suspicion, StepCoverage coverage);

    /** Whether the failure is known by its own marks, whatever steps led to it. */
    boolean unmistakable();

    /** Such as "the reported NullPointerException". */
    String name();
}
