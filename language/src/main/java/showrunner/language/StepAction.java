package showrunner.language;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;

/**
 * One action found in a step.
 *
 * @param target the control's words, without quotes, or empty
 * @param value the literal text to type or the option to choose, or what {@link ActionKind} says; null when left open
 * @param direction up, down, left or right, for a scroll or a swipe
 * @param scope the row or place that holds the target ("Episode 3" in "Tap Play next to Episode 3"), or empty
 * @param times how often to do it, at least 1
 * @param verbWord the verb's base form as written ("remove", "turn off"), which is often the control's label
 * @param alternatives other readings that are nearly as likely, best first
 * @param text the clause that the action came from
 * @param verbIsLabel whether the verb names the control and the target is what it acts on, as in "Delete the note"
 */
public record StepAction(
        ActionKind verb,
        String target,
        @Nullable String value,
        @Nullable String direction,
        String scope,
        Polarity polarity,
        int times,
        String verbWord,
        List<ActionKind> alternatives,
        String text,
        boolean verbIsLabel) {

    private static final Pattern FROM = Pattern.compile("(?i) from \"?(.+?)\"? to ");

    public StepAction {
        alternatives = List.copyOf(alternatives);
    }

    /** An action whose target names the control. */
    public StepAction(
            ActionKind verb,
            String target,
            @Nullable String value,
            @Nullable String direction,
            String scope,
            Polarity polarity,
            int times,
            String verbWord,
            List<ActionKind> alternatives,
            String text) {
        this(verb, target, value, direction, scope, polarity, times, verbWord, alternatives, text, false);
    }

    /** All the words that tell which control is meant: "delete note" for "Delete the note", "Save" for "Tap Save". */
    public String controlWords() {
        return verbIsLabel ? verbWord + " " + target : target;
    }

    /** Whether it is the Save, Done, OK or tick of a form. */
    public boolean saves() {
        return verb == ActionKind.TAP
                && (verbWord.equals("save") || Vocabulary.CONFIRMING.is(verbWord) || Vocabulary.SAVING.is(target));
    }

    /** Whether it makes a new thing, as "Add a note" and "Start a new note" do. */
    public boolean creates() {
        return Vocabulary.ADD.is(verbWord) || (verbWord.equals("start") && Words.holds(target, "new"));
    }

    /** The same action with no scope. */
    public StepAction anywhere() {
        return new StepAction(
                verb, target, value, direction, "", polarity, times, verbWord, alternatives, text, verbIsLabel);
    }

    /** The A of "Change it from A to B". */
    public Optional<String> formerValue() {
        return FROM.matcher(text).results().findFirst().map(found -> found.group(1));
    }

    /** The labels that may stand for a verb and its object: "New note" for "Start a new note". */
    public List<String> commandNames() {
        return List.of(controlWords().replaceFirst("^start (?=new )", ""), text);
    }

    /** The labels that may stand for the target: "Open file" for "Open the file", "Enable A" for "Turn off A". */
    public List<String> targetNames() {
        return verb != ActionKind.TAP
                ? List.of(target)
                : List.of(
                        target,
                        verbWord + " " + target,
                        target.replaceFirst("^list of | arrow$", ""),
                        text.matches("\\S+ " + Pattern.quote(target) + " \\S+")
                                        && Character.isUpperCase(
                                                target.concat(" ").charAt(0))
                                        && scope.isEmpty()
                                        && times == 1
                                ? text.replaceFirst("\\S+ ", "")
                                : "",
                        Vocabulary.BIN.is(target) && (Vocabulary.ICON.occursIn(text) || target.endsWith("can"))
                                ? "delete"
                                : "",
                        polarity == Polarity.NONE || target.isBlank() ? "" : "enable " + target);
    }

    /** The action on one line, for people: {@code input "Milk" into [Title]}, {@code tap [Play] in [Episode 3]}. */
    public String describe() {
        boolean types = verb == ActionKind.INPUT;
        boolean switches = verb == ActionKind.TAP && polarity != Polarity.NONE;
        return Stream.of(
                        verb.word(),
                        direction == null ? "" : direction,
                        value == null || verb == ActionKind.TAP
                                ? ""
                                : types ? '"' + value.replace("\n", "\\n") + '"' : value,
                        target.isEmpty() ? "" : (types ? "into [" : "[") + controlWords() + "]",
                        scope.isEmpty() ? "" : "in [" + scope + "]",
                        switches ? polarity.name().toLowerCase(Locale.ROOT) : "",
                        times > 1 ? times + " times" : "",
                        alternatives.stream()
                                .map(other -> "(or " + other.word() + ")")
                                .collect(Collectors.joining(" ")))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
