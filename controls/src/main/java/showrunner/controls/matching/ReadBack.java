package showrunner.controls.matching;

import java.util.Objects;
import java.util.Optional;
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
        // A field may add separators or a unit to what is typed.
        String wanted = Words.plain(typed).replace(" ", "");
        boolean held = typed.isEmpty()
                ? value.isEmpty()
                : Words.plain(value).replace(" ", "").contains(wanted);
        return held
                ? ""
                : Moves.name(field.get(), transition.after()) + " holds " + Words.quote(value) + " after "
                        + Words.quote(typed) + " was typed";
    }
}
