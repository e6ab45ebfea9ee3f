package showrunner.scenarios.reports;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.language.syntax.Quotations;
import showrunner.language.syntax.VerbKind;
import showrunner.scenarios.reports.Sentence.Role;

/** What a line of a tester's script does, as far as its English shows. Thread-safe. */
public final class ScriptWording {
    private static final Pattern QUESTION =
            Pattern.compile("(?i)\\W*+(?:then )?(?:check|see|test) (?:if|whether|to see)\\b");

    private final Headings headings;
    private final SentenceRoles roles;

    ScriptWording(Headings headings, SentenceRoles roles) {
        this.headings = headings;
        this.roles = roles;
    }

    /** "Tap Save", "Record the build number". */
    public boolean instructs(String text) {
        return roles.of(text).instructs();
    }

    /** "Tap Save" or "I tap Save", but not "Use the app". */
    public boolean actsOnScreen(String text) {
        Sentence sentence = roles.of(text);
        return sentence.acts() && sentence.isConcrete();
    }

    /** Whether it does or checks something, with a verb that the word lists have. */
    public boolean isKnownStep(String text) {
        Sentence sentence = roles.of(text);
        return sentence.has("check")
                || sentence.role() == Role.OBSERVATION
                || (sentence.acts() && sentence.verbs().stream().anyMatch(kind -> kind != VerbKind.UNKNOWN));
    }

    /** "The list is empty". */
    public boolean states(String text) {
        Role role = roles.of(text).role();
        return role == Role.STATEMENT || role == Role.OBSERVATION;
    }

    /** "Verify that the list is empty", "The list should be empty". */
    public boolean checks(String text) {
        Set<String> cues = roles.cues(text);
        if (!cues.contains("check") && !cues.contains("expectation")) {
            return false;
        }
        Sentence sentence = roles.of(text);
        return sentence.expects() && sentence.deeds().isEmpty();
    }

    /** "Check if the list is empty", which as a step would tick a box. */
    public boolean asks(String text) {
        return QUESTION.matcher(text).lookingAt();
    }

    /** The line cut at its labels: "Tap Save (expected: it is saved)". */
    public List<Labelled> stretches(String text) {
        return Labelled.in(text, headings);
    }

    public static boolean quotes(String text) {
        return !Quotations.masked(text).equals(text) || text.contains("\"");
    }
}
