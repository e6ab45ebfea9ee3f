package showrunner.agents.detector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.checks.findings.ClaimedFault;

/** The sightings of one play, each fault once. Thread-safe. */
final class Sightings {
    private final List<Sighting> all = new ArrayList<>();

    /** False if it repeats an earlier one. */
    synchronized boolean add(Sighting sighting) {
        return all.stream().noneMatch(sighting::repeats) && all.add(sighting);
    }

    /** Only a model's claim can be taken back. False if the suspicion is none. */
    synchronized boolean withdraw(Suspicion suspicion) {
        return suspicion.check().equals(ClaimedFault.CHECK)
                && all.removeIf(sighting -> sighting.suspicion().equals(suspicion));
    }

    synchronized List<Sighting> list() {
        return all.stream().sorted(Comparator.comparing(Sighting::action)).toList();
    }

    List<Suspicion> upTo(int action) {
        return list().stream()
                .filter(sighting -> sighting.action() <= action)
                .map(Sighting::suspicion)
                .toList();
    }
}
