package showrunner.controls.matching;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Turns the parts of a parsed action that need no control into moves. */
public final class Gestures {
    private static final Duration USUAL_WAIT = Duration.ofSeconds(3);

    private Gestures() {}

    /** @param kind any that is done to the device as a whole: no touch, input, scroll or swipe */
    public static Move of(ActionKind kind, StepAction action, View view) {
        String value = Objects.requireNonNullElse(action.value(), "");
        return switch (kind) {
            case WAIT ->
                Moves.waitFor(value.matches("\\d{1,9}") ? Duration.ofMillis(Long.parseLong(value)) : USUAL_WAIT);
            case AIRPLANE_MODE, DARK_MODE ->
                Moves.of(Action.of(kind, value.equals("off") || action.polarity() == Polarity.OFF ? "off" : "on"));
            case FONT_SCALE -> Moves.of(Action.of(kind, value.isEmpty() ? "1.5" : value));
            case LANDSCAPE, PORTRAIT -> Vocabulary.ORIENTATION.occursIn(action.text()) ? Moves.of(kind) : turn(view);
            default -> Moves.of(kind);
        };
    }

    /** "Rotate the phone" and "rotate it back" mean the other way round, whichever that is. */
    public static Move turn(View view) {
        Bounds size = view.screen().bounds();
        return Moves.of(size.width() > size.height() ? ActionKind.PORTRAIT : ActionKind.LANDSCAPE);
    }

    public static Direction direction(StepAction action, Direction usual) {
        String word = action.direction();
        return word == null ? usual : Direction.valueOf(word.toUpperCase(Locale.ROOT));
    }
}
