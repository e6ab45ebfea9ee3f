package showrunner.agents.detector;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import showrunner.checks.Suspicion;
import showrunner.checks.expectations.Expectation;
import showrunner.graph.Hint;
import showrunner.graph.Oracles;
import showrunner.language.Words;
import showrunner.reports.evidence.Citation;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/**
 * A retrieved oracle that can be checked as text is broken. A reporter's words are about the reporter's own data and
 * version, so a miss alone proves little: the app must also show the very symptom that the same report quoted.
 */
public final class OracleCheck {
    private static final double CLOSE_FIT = 0.6;

    /**
     * The graph halves the score of an oracle whose quoted words are not on the screen, so one that asks for a missing
     * message never fits closely. This fit is enough where the app has just answered with the reporter's message.
     */
    private static final double LOOSE_FIT = 0.25;

    /** Even when it is confirmed, the finding stays unsure and fails no run. */
    private static final double LOOSE_WEIGHT = 0.3;

    private OracleCheck() {}

    public static List<Suspicion> inspect(Trace trace, Oracles oracles) {
        return oracles.expected().stream()
                .filter(oracle -> oracle.score() >= LOOSE_FIT
                        && !Words.quoted(oracle.text()).isEmpty())
                .filter(oracle -> oracles.symptoms().stream().anyMatch(symptom -> shows(trace.last(), symptom, oracle)))
                .flatMap(oracle -> broken(oracle, trace).stream())
                .limit(1)
                .toList();
    }

    private static Optional<Suspicion> broken(Hint oracle, Trace trace) {
        return Expectation.read(oracle.text())
                .judge(trace)
                .suspicion()
                .map(found -> found.citing(List.of(new Citation(oracle.id(), oracle.text(), oracle.sources()))))
                .map(found -> oracle.score() >= CLOSE_FIT ? found : found.weighing(LOOSE_WEIGHT));
    }

    private static boolean shows(Transition transition, Hint symptom, Hint oracle) {
        List<String> quoted = Words.quoted(symptom.text());
        return !Collections.disjoint(symptom.sources(), oracle.sources())
                && !quoted.isEmpty()
                && quoted.stream()
                        .allMatch(part -> (oracle.score() >= CLOSE_FIT
                                        && transition.after().shows(part))
                                || transition.passingTexts().stream().anyMatch(text -> Words.holds(text, part)));
    }
}
