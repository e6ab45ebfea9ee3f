package showrunner.scenarios.reports;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import showrunner.language.syntax.VerbKind;

/**
 * A sentence and what it is for.
 *
 * @param deeds the stretches of it that tell what is done, each a step; empty when nothing is
 * @param result the stretch that tells what came of it, or empty
 * @param cues the lists of {@code cues.txt} that it has a phrase of
 * @param verbs the kinds of what is done
 */
record Sentence(String text, Role role, List<String> deeds, String result, Set<String> cues, Set<VerbKind> verbs) {
    private static final Set<VerbKind> VAGUE =
            EnumSet.of(VerbKind.USE, VerbKind.OUTSIDE, VerbKind.UNKNOWN, VerbKind.WAIT);

    enum Role {
        /** "Tap Save". */
        INSTRUCTION,
        /** "I tapped Save". */
        NARRATIVE,
        /** "When I tap Save, it crashes". */
        CONDITIONAL,
        /** "A friend sends a message". */
        EVENT,
        /** "Notice the empty list". */
        OBSERVATION,
        /** "The list is empty". */
        STATEMENT,
        /** "New message", which among steps is most likely something to tap. */
        FRAGMENT
    }

    boolean has(String cue) {
        return cues.contains(cue);
    }

    boolean instructs() {
        return role == Role.INSTRUCTION;
    }

    boolean acts() {
        return role == Role.INSTRUCTION || role == Role.NARRATIVE || role == Role.EVENT;
    }

    /** Whether something is done on a screen. */
    boolean isConcrete() {
        return !VAGUE.containsAll(verbs);
    }

    /** Whether it has a verb that a plan for the code or a wish would not have. */
    boolean navigates() {
        return verbs.stream().anyMatch(kind -> kind.isGesture() || kind == VerbKind.GO || kind == VerbKind.LAUNCH);
    }

    boolean expects() {
        return has("check") || (has("expectation") && !has("musing"));
    }

    boolean isChatter() {
        return has("chatter") || text.endsWith("?");
    }
}
