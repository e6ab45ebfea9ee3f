package showrunner.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.language.Vocabulary;
import showrunner.trace.Trace;
import showrunner.trace.Transition;

/** The transitions from an order, such as a tap on Delete, to now: was it carried through, and does it still stand? */
record Aftermath(List<Transition> transitions) {
    static Aftermath of(Trace trace, int order) {
        return new Aftermath(trace.since(order));
    }

    /** Whether the app took the order: each question that it asked was agreed to, and it raised no objection. */
    boolean accepted() {
        for (int i = 0; i < transitions.size(); i++) {
            Transition transition = transitions.get(i);
            boolean agreed = i == 0
                    || (transition.kind() == ActionKind.TAP
                            && !Vocabulary.DECLINE.begins(transition.label())
                            && (Vocabulary.AGREE.is(transition.label())
                                    || Vocabulary.REMOVE.begins(transition.label())
                                    || Vocabulary.COMMIT.begins(transition.label())));
            if (!agreed || transition.fatal() || objects(transition)) {
                return false;
            }
            if (!transition.after().overlay()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a later move, apart from answering the order's own questions, passes the test. */
    boolean later(Predicate<Transition> test) {
        return transitions.stream()
                .skip(1)
                .dropWhile(transition -> transition.before().overlay())
                .anyMatch(transition -> transition.fatal() || test.test(transition));
    }

    private static boolean objects(Transition transition) {
        Set<String> old = new HashSet<>(transition.before().texts());
        // A question may warn that a thing "cannot be undone" without refusing it.
        boolean asks =
                transition.after().overlay() && transition.after().usable().count() > 1;
        Stream<String> fresh =
                asks ? Stream.empty() : transition.after().texts().stream().filter(text -> !old.contains(text));
        return Stream.concat(transition.passingTexts().stream(), fresh).anyMatch(Vocabulary.REFUSAL::occursIn);
    }
}
