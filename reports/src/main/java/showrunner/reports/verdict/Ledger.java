package showrunner.reports.verdict;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a set of verdicts comes to. Neither their order nor a repeated line changes it, so any merge gives the same. */
public final class Ledger {
    private static final Comparator<Verdict> BY_TIME =
            Comparator.comparing(Verdict::at).thenComparing(Verdict::id);
    private static final Standing UNTOUCHED = new Standing(List.of());

    private final Map<String, Standing> standings = new TreeMap<>();
    private final List<String> problems;

    Ledger(List<Verdict> verdicts, List<String> problems) {
        this.problems = List.copyOf(problems);
        Set<String> spent = new HashSet<>();
        for (Verdict verdict : verdicts) {
            if (verdict.decision() instanceof Decision.Undo undo) {
                spent.add(undo.verdict());
                spent.add(verdict.id());
            }
        }
        Map<String, List<Verdict>> bySubject = new TreeMap<>();
        for (Verdict verdict : verdicts.stream().sorted(BY_TIME).toList()) {
            if (spent.add(verdict.id())) {
                bySubject
                        .computeIfAbsent(verdict.subject().id(), id -> new ArrayList<>())
                        .add(verdict);
            }
        }
        bySubject.forEach((id, inForce) -> standings.put(id, new Standing(List.copyOf(inForce))));
    }

    /** @param id of a finding or an oracle */
    public Standing standing(String id) {
        return standings.getOrDefault(id, UNTOUCHED);
    }

    /** Of every finding and oracle that has a verdict in force. */
    public List<Standing> standings() {
        return List.copyOf(standings.values());
    }

    /** One message for each line of the file that could not be read. */
    public List<String> problems() {
        return problems;
    }

    /** What was rejected on that screen and why, the latest first. */
    public List<String> rejectionReasons(String screenId) {
        List<String> reasons = new ArrayList<>();
        List<Verdict> rulings = standings.values().stream()
                .flatMap(standing -> standing.decisive().stream())
                .filter(verdict ->
                        !screenId.isEmpty() && verdict.subject().screenId().equals(screenId))
                .sorted(BY_TIME.reversed())
                .toList();
        for (Verdict verdict : rulings) {
            if (verdict.decision() instanceof Decision.Reject reject) {
                reasons.add("\"" + verdict.subject().summary() + "\" was rejected: " + reject.reason());
            }
        }
        return reasons;
    }

    /** A time for a new verdict that is later than those it answers, even if a colleague's clock runs ahead. */
    Instant after(String id, Instant now) {
        return standing(id).verdicts().stream()
                .map(verdict -> verdict.at().plusMillis(1))
                .reduce(now, (one, other) -> one.isAfter(other) ? one : other);
    }
}
