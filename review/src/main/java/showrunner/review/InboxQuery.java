package showrunner.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Finding.Kind;
import showrunner.reports.finding.Finding.Status;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Labels;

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
        return ofStatusInOrder(matching(all));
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
    public List<Dossier> matching(List<Dossier> all) {
        List<String> wanted = Arrays.stream(fold(words).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
        return all.stream().filter(dossier -> matches(dossier, wanted)).toList();
    }

    private boolean matches(Dossier dossier, List<String> wanted) {
        Finding finding = dossier.finding();
        return (kinds.isEmpty() || kinds.contains(finding.kind()))
                && finding.confidence() >= leastConfidence
                && (scenario.isEmpty() || fold(finding.scenario()).contains(fold(scenario)))
                && (wanted.isEmpty() || wanted.stream().allMatch(searchable(dossier)::contains));
    }

    /** All that the review page shows of a finding. */
    private static String searchable(Dossier dossier) {
        Finding finding = dossier.finding();
        List<String> texts = new ArrayList<>(List.of(
                finding.id(),
                finding.summary(),
                finding.expected(),
                finding.actual(),
                finding.scenario(),
                finding.screenName(),
                finding.app(),
                finding.appVersion(),
                finding.device(),
                Labels.kind(finding.kind()),
                Json.word(finding.severity()),
                Json.word(finding.status()),
                finding.regression() ? "regression" : "",
                finding.possibleRegression() ? "possible regression" : "",
                finding.crash() == null ? "" : finding.crash()));
        texts.addAll(finding.preconditions());
        texts.addAll(finding.steps());
        texts.addAll(finding.log());
        finding.oracles().forEach(oracle -> texts.add(oracle.text() + " " + String.join(" ", oracle.sources())));
        finding.similar().forEach(issue -> texts.add(issue.title() + " " + issue.source()));
        dossier.standing().links().forEach(link -> texts.add(link.key()));
        dossier.standing()
                .verdicts()
                .forEach(verdict -> texts.add(verdict.author() + " " + Labels.decision(verdict.decision())));
        return fold(String.join("\n", texts));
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

    private static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
