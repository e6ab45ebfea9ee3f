package showrunner.reproduction;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Sighting;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.checks.Check;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.search.OptionPlayer;
import showrunner.reproduction.symptom.StepCoverage;
import showrunner.reproduction.symptom.Symptom;
import showrunner.trace.Trace;

/** Watches the attempts. It believes a sight of the failure only when it shows again, and sets other crashes aside. */
final class FailureWatcher implements OptionPlayer.Observer {
    private static final int SHRINK_ACTIONS = 400;
    private static final int MOST_OTHERS = 5;
    private static final int MOST_DOUBTS = 3;

    private final PlaySession session;
    private final Symptom symptom;
    private final Check checks;
    private final Map<String, Sighting> others = new LinkedHashMap<>();
    private final Map<String, Integer> doubts = new HashMap<>();
    private @Nullable Examination proof;

    FailureWatcher(PlaySession session, Symptom symptom, Check checks) {
        this.session = session;
        this.symptom = symptom;
        this.checks = checks;
    }

    @Override
    public boolean look(Trace trace, StepCoverage coverage, boolean fatal) {
        Optional<Sighting> seen = symptom.seenIn(trace, coverage).filter(this::credible);
        if (seen.isPresent()) {
            examine(seen.get());
        } else if (fatal) {
            checks.inspect(trace).forEach(suspicion -> setAside(new Sighting(suspicion, trace, 0)));
        }
        return seen.isEmpty() && !fatal;
    }

    @Override
    public boolean satisfied() {
        return proof != null;
    }

    /** Plays a sight of the failure again from a fresh start, and shrinks it. */
    void examine(Sighting sighting) {
        session.note(Level.INFO, "Seen: " + sighting.suspicion().wording().summary() + ". Shrinking it.");
        int budget = session.runContext().settings().shrinkActions() == 0 ? 0 : SHRINK_ACTIONS;
        Examination found = session.confirmation(budget).examine(sighting, List.of(), true);
        if (found.confirmed() && found.sure() && (symptom.unmistakable() || needsTheSteps(found))) {
            proof = found;
        } else {
            doubts.merge(sighting.suspicion().fingerprint(), 1, Integer::sum);
            setAside(sighting);
        }
    }

    Optional<Examination> proof() {
        return Optional.ofNullable(proof);
    }

    /** The faults that were met on the way and are not the report's. */
    List<Sighting> others() {
        String own = proof().map(found -> found.suspicion().fingerprint()).orElse("");
        return others.values().stream()
                .filter(other -> !other.suspicion().fingerprint().equals(own))
                .toList();
    }

    /** Whether something like the failure was seen that did not stand the test. */
    boolean doubted() {
        return !doubts.isEmpty();
    }

    private boolean credible(Sighting sighting) {
        return doubts.getOrDefault(sighting.suspicion().fingerprint(), 0) < MOST_DOUBTS;
    }

    /** A fault that shows without any of the report's steps is another one. */
    private static boolean needsTheSteps(Examination found) {
        Set<String> steps = found.sighting().trace().transitions().stream()
                .filter(transition -> transition.context().phase() == Phase.STORY)
                .map(transition -> transition.move().sentence())
                .collect(Collectors.toSet());
        return steps.isEmpty() || found.trace().moves().stream().anyMatch(move -> steps.contains(move.sentence()));
    }

    private void setAside(Sighting sighting) {
        String fingerprint = sighting.suspicion().fingerprint();
        if (others.size() < MOST_OTHERS || others.containsKey(fingerprint)) {
            others.merge(
                    fingerprint,
                    sighting,
                    (old, fresh) -> fresh.trace().size() < old.trace().size() ? fresh : old);
        }
    }
}
