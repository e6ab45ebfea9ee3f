package showrunner.controls.matching;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;

/**
 * What a parsed action is looking for on a screen.
 *
 * @param names what its control may be called
 * @param item the row or place that the control belongs to, or empty
 * @param named whether the item is quoted, so that no other row will do
 * @param position which row is meant where none is named: from 0, or {@link #LAST}; null if the step does not say
 */
public record Goal(
        StepAction action,
        Manner manner,
        List<Name> names,
        String item,
        boolean named,
        @Nullable Integer position) {
    public static final int LAST = -1;

    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");
    private static final Pattern ANY_ROW =
            Pattern.compile("\\b(?:newest|latest|top|topmost|most recent|1st|any|one of|some|an existing)\\b");
    private static final Pattern LAST_ROW = Pattern.compile("\\b(?:last|oldest|bottom)\\b");

    /** How a step's verb relates to the control. */
    public enum Manner {
        /** "Tap Save": the verb is the gesture, and the target is the control. */
        TOUCH,
        /** "Go to Settings": nothing is to be done if that is where we are. */
        GO,
        /** "Remove the podcast": the verb is the control, and the target is what it acts on. */
        COMMAND
    }

    /** @param weight lowers the score of a name that says less than the whole step */
    public record Name(String text, double weight) {}

    public static Goal of(StepAction action) {
        String verb = action.verbWord();
        String target = Vocabulary.PRONOUN.is(action.target()) ? "" : action.target();
        List<String> quoted = Words.quoted(action.text());
        boolean gesture = verb.isBlank()
                || Vocabulary.TOUCHING.begins(verb)
                || action.verb() != ActionKind.TAP
                || action.polarity() != Polarity.NONE;
        Manner manner = Vocabulary.GOING.begins(verb) ? Manner.GO : gesture ? Manner.TOUCH : Manner.COMMAND;
        String item =
                Vocabulary.PRONOUN.is(action.scope()) || Vocabulary.CONTAINER.is(action.scope()) ? "" : action.scope();
        String unquoted = Words.unquoted(action.text());
        List<Name> names = new ArrayList<>();
        if (manner != Manner.COMMAND) {
            names.add(new Name(target, 1));
            names.add(new Name(verb + " " + target, 0.99));
        } else if (quoted.contains(target)) {
            names.add(new Name(verb, 0.95));
            names.add(new Name(unquoted, 1));
            item = target;
        } else {
            names.add(new Name(Words.holds(target, verb) ? target : verb + " " + target, 1));
            names.add(new Name(unquoted, 1));
            names.add(new Name(verb, 0.92));
            names.add(new Name(target, 0.7));
        }
        names.removeIf(name -> name.text().isBlank());
        return new Goal(action, manner, names, item, quoted.contains(item), position(unquoted, target, quoted));
    }

    /** The same search, for other words: the option to choose once its list is open. */
    public Goal calling(String name) {
        return new Goal(action, Manner.TOUCH, List.of(new Name(name, 1)), "", false, null);
    }

    /** "And confirm": whichever button agrees. */
    public boolean confirms() {
        return Vocabulary.CONFIRMING.is(action.verbWord())
                && Words.quoted(action.text()).isEmpty();
    }

    /** The position, unless only the label's own words suggest one, as in "Last name" and "Words per second". */
    public @Nullable Integer positionOf(String label) {
        if (position == null) {
            return null;
        }
        List<String> words = new ArrayList<>(
                List.of(Words.plain(Words.unquoted(action.text())).split(" ")));
        if (!Words.quoted(action.text()).contains(action.target())) {
            Stream.of(Words.plain(label).split(" ")).forEach(words::remove);
        }
        boolean ownWords = position(Words.plain(label), "", List.of()) != null;
        return ownWords ? position(String.join(" ", words), "", List.of()) : position;
    }

    public String wanted() {
        return names.isEmpty() ? action.text() : names.get(0).text();
    }

    private static @Nullable Integer position(String words, String target, List<String> quoted) {
        for (int i = 0; i < ORDINALS.size(); i++) {
            if (Words.holds(words, ORDINALS.get(i))) {
                return i;
            }
        }
        if (LAST_ROW.matcher(words).find()) {
            return LAST;
        }
        if (Words.holds(words, "another")) {
            return 1;
        }
        boolean indefinite = quoted.isEmpty()
                && !target.isBlank()
                && (Words.holds(words, "a " + target) || Words.holds(words, "an " + target));
        return indefinite || ANY_ROW.matcher(words).find() ? Integer.valueOf(0) : null;
    }
}
