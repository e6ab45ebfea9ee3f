package showrunner.agents.checks;

import java.util.Collections;
import java.util.List;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Words;
import showrunner.graph.Hint;
import showrunner.graph.Oracles;
import showrunner.reports.evidence.Citation;

/**
 * A retrieved oracle that can be checked as text is broken. A reporter's words are about the reporter's own data and
 * version, so a miss alone proves little: the oracle must fit closely, name one of the app's own messages, and the
 * screen must show the very symptom that a reporter quoted.
 */
public final class OracleCheck {
    private static final double CLOSE_FIT = 0.6;

    private OracleCheck() {}

    public static List<Suspicion> inspect(Take take, Oracles oracles) {
        return oracles.expected().stream()
                .filter(oracle -> oracle.score() >= CLOSE_FIT
                        && !Words.quoted(oracle.text()).isEmpty())
                .filter(oracle -> oracles.symptoms().stream().anyMatch(symptom -> shows(take.last(), symptom, oracle)))
                .flatMap(oracle -> Expectation.read(oracle.text()).judge(take).suspicion().stream()
                        .map(broken ->
                                broken.citing(List.of(new Citation(oracle.id(), oracle.text(), oracle.sources())))))
                .limit(1)
                .toList();
    }

    private static boolean shows(Beat beat, Hint symptom, Hint oracle) {
        List<String> quoted = Words.quoted(symptom.text());
        return !Collections.disjoint(symptom.sources(), oracle.sources())
                && !quoted.isEmpty()
                && quoted.stream()
                        .allMatch(part -> beat.after().shows(part)
                                || beat.passingTexts().stream().anyMatch(text -> Words.holds(text, part)));
    }
}
