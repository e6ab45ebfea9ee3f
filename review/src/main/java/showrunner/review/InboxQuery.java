package showrunner.review;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Finding.Kind;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.storage.BadRequestException;

/**
 * Which findings to show, and in what order. An empty set or text lets all through.
 *
 * @param words each must occur somewhere in the finding
 * @param scenario a part of its name
 */
public record InboxQuery(
        String words, Set<Status> statuses, Set<Kind> kinds, String scenario, double leastConfidence, Order order) {

    /** What comes first. Ties fall back on {@link #PRIORITY}. */
    public enum Order {
        /** Defects before the unsure and those before suggestions; then the worst, then the surest. */
        PRIORITY,
        NEWEST,
        CONFIDENCE,
        KIND,
        STATUS,
        SCENARIO
    }

    private static final Comparator<Finding> BY_PRIORITY = Comparator.comparing(
                    (Finding finding) -> !finding.status().listed())
            .thenComparing(finding -> finding.kind() == Kind.SUGGESTION)
            .thenComparing(finding -> finding.status() == Status.UNSURE)
            .thenComparing(Finding::severity)
            .thenComparingDouble(finding -> -finding.confidence())
            .thenComparing(Finding::id);

    public InboxQuery {
        if (!(leastConfidence >= 0 && leastConfidence <= 1)) {
            throw new BadRequestException("a confidence lies between 0 and 1, and " + leastConfidence + " does not.");
        }
    }

    public List<Dossier> select(List<Dossier> all) {
        return ofStatusInOrder(matching(all, new FindingSearch()));
    }

    /** The rest of {@link #select}, for a caller that counts the statuses of what is {@link #matching} first. */
    public List<Dossier> ofStatusInOrder(List<Dossier> matching) {
        return matching.stream()
                .filter(dossier -> statuses.isEmpty()
                        || statuses.contains(dossier.finding().status()))
                .sorted(Comparator.comparing(Dossier::finding, comparator().thenComparing(BY_PRIORITY)))
                .toList();
    }

    /** Those that pass every filter but the status, in no order. */
    public List<Dossier> matching(List<Dossier> all, FindingSearch search) {
        List<String> wanted = Arrays.stream(FindingSearch.fold(words).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
        return all.stream()
                .filter(dossier -> matches(dossier.finding()) && search.holdsAll(dossier, wanted))
                .toList();
    }

    private boolean matches(Finding finding) {
        return (kinds.isEmpty() || kinds.contains(finding.kind()))
                && finding.confidence() >= leastConfidence
                && (scenario.isEmpty()
                        || FindingSearch.fold(finding.scenario()).contains(FindingSearch.fold(scenario)));
    }

    private Comparator<Finding> comparator() {
        return switch (order) {
            case PRIORITY -> BY_PRIORITY;
            case NEWEST -> Comparator.comparing(Finding::firstSeen).reversed();
            case CONFIDENCE -> Comparator.comparingDouble(Finding::confidence).reversed();
            case KIND -> Comparator.comparing(Finding::kind);
            case STATUS -> Comparator.comparing(Finding::status);
            case SCENARIO -> Comparator.comparing(Finding::scenario, String.CASE_INSENSITIVE_ORDER);
        };
    }
}
