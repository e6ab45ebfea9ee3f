package showrunner.review;

import com.google.common.collect.MapMaker;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Evidence;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Labels;

/** Looks for words in all that the review page shows of a finding. Thread-safe, and faster when it is kept. */
public final class FindingSearch {
    /** A finding's evidence stays the same object until its file changes. Its log is most of the text. */
    private final Map<Evidence, String> evidenceTexts =
            new MapMaker().weakKeys().makeMap();

    /** @param words folded */
    boolean holdsAll(Dossier dossier, List<String> words) {
        if (words.isEmpty()) {
            return true;
        }
        String evidence = evidenceTexts.computeIfAbsent(dossier.finding().evidence(), FindingSearch::text);
        List<String> rest =
                words.stream().filter(word -> !evidence.contains(word)).toList();
        return rest.isEmpty() || rest.stream().allMatch(besidesEvidence(dossier)::contains);
    }

    static String fold(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static String text(Evidence evidence) {
        List<String> texts = new ArrayList<>(evidence.log());
        texts.add(Objects.toString(evidence.crash(), ""));
        evidence.oracles().forEach(oracle -> texts.add(oracle.text() + " " + String.join(" ", oracle.sources())));
        evidence.similar().forEach(issue -> texts.add(issue.title() + " " + issue.source()));
        return fold(String.join("\n", texts));
    }

    /** A verdict changes these. */
    private static String besidesEvidence(Dossier dossier) {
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
                finding.possibleRegression() ? "possible regression" : ""));
        texts.addAll(finding.preconditions());
        texts.addAll(finding.steps());
        dossier.standing().links().forEach(link -> texts.add(link.key()));
        dossier.standing()
                .verdicts()
                .forEach(verdict -> texts.add(verdict.author() + " " + Labels.decision(verdict.decision())));
        return fold(String.join("\n", texts));
    }
}
