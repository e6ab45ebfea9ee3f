package showrunner.checks.findings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.checks.ErrorText;
import showrunner.checks.Suspicion;
import showrunner.language.Words;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Probe;
import showrunner.reports.verdict.Ledger;
import showrunner.reports.verdict.Subject;
import showrunner.reports.verdict.Verdict;

/**
 * The id under which a workspace has a bug: its fingerprint, unless an earlier release stored this very bug under
 * another. That id is kept, and with it the verdicts and the links to trackers.
 */
public final class FindingIds {
    private static final double SAME_WORDS = 0.6;

    private FindingIds() {}

    public static String of(Suspicion suspicion, Workspace workspace) {
        String fingerprint = suspicion.fingerprint();
        String former = suspicion.formerFingerprint();
        if (former.equals(fingerprint)) {
            return fingerprint;
        }
        Ledger ledger = workspace.verdicts().ledger();
        List<Finding> stored =
                workspace.findings().all().stream().map(Dossier::finding).toList();
        List<String> current = stored.stream()
                .filter(finding -> finding.id().equals(fingerprint)
                        || finding.cause().alias().equals(fingerprint))
                .map(Finding::id)
                .toList();
        Set<String> taken = stored.stream()
                .filter(finding -> !finding.cause().alias().isEmpty() && !current.contains(finding.id()))
                .map(Finding::id)
                .collect(Collectors.toSet());
        // Bugs that shared an id overwrote each other's evidence, so a verdict's own copy tells what it was given on.
        List<Subject> subjects = Stream.concat(
                        ledger.standings().stream()
                                .map(standing -> standing.decisive()
                                        .orElse(standing.verdicts().get(0)))
                                .map(Verdict::subject),
                        stored.stream()
                                .filter(finding ->
                                        ledger.standing(finding.id()).verdicts().isEmpty())
                                .map(FindingIds::subject))
                .filter(subject -> !taken.contains(subject.id()))
                .map(subject -> stored.stream()
                        .filter(finding -> subject.actual().isEmpty()
                                && finding.id().equals(subject.id())
                                && finding.summary().equals(subject.summary()))
                        .map(FindingIds::subject)
                        .findFirst()
                        .orElse(subject))
                .toList();
        boolean claimed = suspicion.check().equals(ClaimedFault.CHECK);
        Optional<String> own = subjects.stream()
                .filter(subject -> subject.id().equals(former)
                        && (claimed ? sameClaim(subject, suspicion) : !otherError(subject.actual(), suspicion)))
                .map(Subject::id)
                .findFirst();
        Stream<String> elsewhere = subjects.stream()
                .filter(subject -> !claimed && sameError(subject.actual(), suspicion))
                .map(Subject::id);
        return (claimed
                        ? current.stream().findFirst().or(() -> own)
                        : own.or(() -> current.stream().findFirst()))
                .or(elsewhere::findFirst)
                .orElse(fingerprint);
    }

    /** Whether a check's suspicion is of the bug of that finding. */
    public static boolean same(Finding finding, Suspicion suspicion) {
        String fingerprint = suspicion.fingerprint();
        return finding.id().equals(fingerprint)
                || finding.cause().alias().equals(fingerprint)
                || (finding.id().equals(suspicion.formerFingerprint())
                        && !suspicion.contextual()
                        && !otherError(finding.actual(), suspicion));
    }

    private static Subject subject(Finding finding) {
        String quotes = finding.repro().probe() instanceof Probe.Texts texts
                ? Stream.concat(texts.shown().stream(), texts.missing().stream())
                        .map(Words::quote)
                        .collect(Collectors.joining(" ", " ", ""))
                : "";
        return new Subject(
                finding.id(),
                finding.summary(),
                finding.screenId(),
                List.of(),
                List.of(),
                finding.expected(),
                finding.actual() + quotes,
                List.of());
    }

    /** In doubt it is another bug: a verdict asked for twice is better than a bug silenced. */
    private static boolean sameClaim(Subject subject, Suspicion suspicion) {
        Set<String> one = words(subject.summary());
        Set<String> other = words(suspicion.wording().summary());
        double shared = one.stream().filter(other::contains).count() / (double) Math.max(one.size(), other.size());
        boolean sameText = !suspicion.about().isBlank()
                && Words.holds(subject.summary() + " " + subject.actual(), suspicion.about());
        return one.equals(other)
                || (sameText && shared >= SAME_WORDS / 3)
                || (suspicion.about().isBlank() && shared > SAME_WORDS);
    }

    private static Set<String> words(String text) {
        return Stream.of(Words.plain(text).split(" "))
                .filter(word -> word.length() > 3 || word.equals(Words.plain(text)))
                .collect(Collectors.toSet());
    }

    /** Both are worded by the same check, which names the exception in what it calls the actual result. */
    private static boolean sameError(String actual, Suspicion suspicion) {
        String now = suspicion.wording().actual();
        boolean sameCheck = actual.regionMatches(0, now, 0, "The app".length());
        // A text that was cut short may have gone on otherwise.
        boolean told = ErrorText.culprit(actual).isPresent() || !actual.contains("…");
        return sameCheck && told && error(actual).isPresent() && error(actual).equals(error(now));
    }

    private static boolean otherError(String actual, Suspicion suspicion) {
        return !actual.isEmpty()
                && !error(actual).equals(error(suspicion.wording().actual()));
    }

    private static Optional<String> error(String actual) {
        return ErrorText.signature(actual.replaceFirst("\"\\.$", ""), List.of());
    }
}
