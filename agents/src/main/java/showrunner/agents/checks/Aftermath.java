package showrunner.agents.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.words.Vocabulary;
import showrunner.device.ActionKind;

/** The beats from an order, such as a tap on Delete, to now: was it carried through, and does it still stand? */
record Aftermath(List<Beat> beats) {
    static Aftermath of(Take take, int order) {
        return new Aftermath(take.since(order));
    }

    /** Whether the app took the order: each question that it asked was agreed to, and it raised no objection. */
    boolean accepted() {
        for (int i = 0; i < beats.size(); i++) {
            Beat beat = beats.get(i);
            boolean agreed = i == 0
                    || (beat.kind() == ActionKind.TAP
                            && !Vocabulary.DECLINE.begins(beat.label())
                            && (Vocabulary.AGREE.is(beat.label())
                                    || Vocabulary.REMOVE.begins(beat.label())
                                    || Vocabulary.COMMIT.begins(beat.label())));
            if (!agreed || beat.fatal() || objects(beat)) {
                return false;
            }
            if (!beat.after().overlay()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a later move, apart from answering the order's own questions, passes the test. */
    boolean later(Predicate<Beat> test) {
        return beats.stream()
                .skip(1)
                .dropWhile(beat -> beat.before().overlay())
                .anyMatch(beat -> beat.fatal() || test.test(beat));
    }

    private static boolean objects(Beat beat) {
        Set<String> old = new HashSet<>(beat.before().texts());
        // A question may warn that a thing "cannot be undone" without refusing it.
        boolean asks = beat.after().overlay() && beat.after().usable().count() > 1;
        Stream<String> fresh =
                asks ? Stream.empty() : beat.after().texts().stream().filter(text -> !old.contains(text));
        return Stream.concat(beat.passingTexts().stream(), fresh).anyMatch(Vocabulary.REFUSAL::occursIn);
    }
}
