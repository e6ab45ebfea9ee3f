package showrunner.reproduction.symptom;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.checks.Suspicion;
import showrunner.checks.TextEvidence;
import showrunner.checks.expectations.Expectation;
import showrunner.device.ActionKind;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Probe;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.Trace;
import showrunner.trace.View;

/**
 * Sees a failure by the words that a report quotes, with no model. Any screen lacks most words, so only the reported
 * place counts, and only words that the app is known to have: others may be the reporter's spelling or wording.
 */
final class QuotedResults {

    private final List<String> expected;
    private final List<String> actual;

    private boolean seenToWork;

    QuotedResults(List<String> expected, List<String> actual) {
        this.expected = expected;
        this.actual = actual;
    }

    /** @param trace an attempt that has played the report's steps exactly */
    Optional<Suspicion> seenIn(Trace trace) {
        if (seenToWork || unsubmitted(trace)) {
            return Optional.empty();
        }
        List<Expectation.Result> results = expected.stream()
                .filter(line -> Words.quoted(line).stream().allMatch(words -> known(words, trace)))
                .map(line -> Expectation.read(line).judge(trace))
                .toList();
        // Once the steps have led to the right result, a search would only find another way to a wrong one.
        seenToWork =
                !expected.isEmpty() && results.stream().allMatch(result -> result.outcome() == ExpectationOutcome.HELD);
        return seenToWork
                ? Optional.empty()
                : results.stream()
                        .flatMap(result -> result.suspicion().stream())
                        .findFirst()
                        .or(() -> complainedOf(trace));
    }

    /** Reporters leave out the last Save, and what they expect holds only after it. */
    private static boolean unsubmitted(Trace trace) {
        return trace.last().kind() == ActionKind.INPUT
                && trace.last().after().usable().anyMatch(control -> Vocabulary.COMMIT.is(control.label()));
    }

    /** The actual result says that some words are shown, and they are, though the app did not begin with them. */
    private Optional<Suspicion> complainedOf(Trace trace) {
        for (String line : actual) {
            List<String> words = Words.quoted(line);
            var evidence = new Probe.Texts(words, List.of(), "");
            boolean news =
                    words.stream().anyMatch(part -> !trace.get(0).before().shows(part) && !named(part, trace));
            if (news
                    && TextEvidence.holds(evidence, trace.last())
                    && Expectation.read(line).judge(trace).outcome() == ExpectationOutcome.HELD) {
                View view = trace.last().after();
                String first = Words.quote(words.get(0));
                var wording = new Suspicion.Wording(
                        first + " shows in " + Words.quote(view.name()),
                        expected.isEmpty() ? first + " does not show." : String.join(" ", expected),
                        line);
                return Optional.of(Suspicion.of("reported-text", view, Words.plain(first), 0.6, wording)
                        .concerning(words.get(0))
                        .probing(evidence));
            }
        }
        return Optional.empty();
    }

    private boolean named(String words, Trace trace) {
        return Stream.concat(expected.stream(), trace.moves().stream().map(Move::sentence))
                .anyMatch(text -> Words.holds(text, words));
    }

    /** Whether the app has shown the words on the way, if with other numbers in them, or the steps have typed them. */
    private static boolean known(String words, Trace trace) {
        return trace.transitions().stream()
                .flatMap(made -> Stream.of(
                        made.before().texts(),
                        made.after().texts(),
                        made.passingTexts(),
                        Stream.ofNullable(made.move().action().value()).toList()))
                .flatMap(List::stream)
                .anyMatch(text -> Words.holds(text.replaceAll("\\d+", "0"), words.replaceAll("\\d+", "0")));
    }
}
