package showrunner.agents.detector;

import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.checks.TextEvidence;
import showrunner.checks.findings.ClaimedFault;
import showrunner.language.Words;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.Transition;

/** What a model says of one expectation. It counts only with evidence that the screens bear out. */
record ExpectationReply(int number, List<String> quotes, String evidence, ExpectationOutcome outcome) {
    Judgement.ExpectationRuling ruling(String expectation, List<Transition> step) {
        boolean readable = step.get(step.size() - 1).after().readable();
        boolean borneOut = !quotes.isEmpty()
                && quotes.stream()
                        .allMatch(quote ->
                                !quote.isBlank() && step.stream().anyMatch(made -> TextEvidence.seen(made, quote)));
        return outcome == ExpectationOutcome.UNCHECKED || borneOut || !readable
                ? new Judgement.ExpectationRuling(expectation, outcome, evidence)
                : new Judgement.ExpectationRuling(
                        expectation,
                        ExpectationOutcome.UNCHECKED,
                        "The model's answer rests on nothing that the screen shows.");
    }

    Suspicion suspicion(String expectation, Transition last) {
        List<String> shown =
                quotes.stream().filter(quote -> TextEvidence.seen(last, quote)).toList();
        var wording =
                new Suspicion.Wording(Words.shortened("Not as expected: " + expectation, 160), expectation, evidence);
        return Suspicion.of(ClaimedFault.CHECK, last.after(), "expected " + Words.plain(expectation), 0.5, wording)
                .probing(TextEvidence.of(last, null, shown, List.of()));
    }
}
