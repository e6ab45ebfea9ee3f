package showrunner.controls.matching;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Reads the effect of a move back from the screen. */
public final class ReadBack {
    private static final Pattern NUMBER = Pattern.compile("(-)?\\d+(?:[.,](\\d\\d?))?");

    private ReadBack() {}

    /** Why the move did not do what it was made for; empty if it did, or if the screen cannot tell. */
    public static String doubt(Transition transition) {
        Control touched = transition.touched();
        if (transition.fatal()) {
            return "";
        }
        if (touched != null && View.touchable(touched) && !touched.has(Node.Flag.ENABLED)) {
            return Moves.name(touched, transition.before()) + " is disabled";
        }
        if (transition.missed()) {
            return "The touch hit no control";
        }
        return transition.kind() == ActionKind.INPUT && transition.after().readable() ? ofTyping(transition) : "";
    }

    private static String ofTyping(Transition transition) {
        String typed = Objects.requireNonNullElse(transition.move().action().value(), "");
        ControlRef ref = transition.move().control();
        Optional<Control> field =
                ref == null ? Optional.empty() : ref.find(transition.after().controls());
        boolean covered = transition.after().overlay()
                && !transition.before().id().equals(transition.after().id());
        if (field.isEmpty()
                && covered
                && !typed.isEmpty()
                && Words.placeholders(typed).isEmpty()
                && !transition.after().shows(typed)) {
            return "The field opened " + Words.quote(transition.after().name()) + ", and did not show the typed text";
        }
        // A secret is masked, and a field that is gone has taken its text elsewhere.
        if (field.isEmpty()
                || field.get().has(Node.Flag.PASSWORD)
                || !Words.placeholders(typed).isEmpty()) {
            return transition.changed() || typed.isEmpty() || field.isPresent()
                    ? ""
                    : "The typed text appeared nowhere";
        }
        String value = field.get().value();
        return holds(value, typed)
                ? ""
                : Moves.name(field.get(), transition.after()) + " holds " + Words.quote(value) + " after "
                        + Words.quote(typed) + " was typed";
    }

    /** A field may add separators or a unit to what is typed, but "15" is not "1.5" and "5" is not "-5". */
    static boolean holds(String value, String typed) {
        String wanted = Words.plain(typed).replace(" ", "");
        if (wanted.isEmpty()) {
            return typed.isEmpty() ? value.isEmpty() : value.contains(typed.strip());
        }
        Matcher number = NUMBER.matcher(typed.strip());
        boolean cut = number.matches()
                && ((number.group(1) != null && !value.matches("(?s).*[-−(].*"))
                        || (number.group(2) != null && !value.matches("(?s).*[.,]" + number.group(2) + ".*")));
        return !cut && Words.plain(value).replace(" ", "").contains(wanted);
    }
}
