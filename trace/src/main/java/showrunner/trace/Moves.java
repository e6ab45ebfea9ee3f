package showrunner.trace;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;

/** Makes moves. A move's sentence is a step that the step parser reads back, so a finding is also a scenario. */
public final class Moves {
    private Moves() {}

    public static Move tap(Control control, View view) {
        return touch(ActionKind.TAP, control, view);
    }

    /** A tap, a long tap or a double tap. */
    public static Move touch(ActionKind kind, Control control, View view) {
        return on(control, view, Action.touch(kind, control.touch()), verb(kind) + " " + name(control, view));
    }

    /** A touch on a point of a control, such as a slider, where the place matters. */
    public static Move touchAt(ActionKind kind, Point point, Control control, View view) {
        Bounds box = control.bounds();
        String what = control.role() == Control.Role.SLIDER && box.width() > 0
                ? (control.label().isBlank() && control.id().isEmpty() ? "the slider" : name(control, view)) + " at "
                        + 100 * (point.x() - box.left()) / box.width() + "% of its length"
                : name(control, view);
        return on(control, view, Action.touch(kind, point), verb(kind) + " " + what);
    }

    /** A touch where the hierarchy knows of nothing. */
    public static Move touchAt(ActionKind kind, Point point, String what) {
        return new Move(Action.touch(kind, point), null, null, verb(kind) + " " + place(point, what));
    }

    /** A touch on a control that is known only by what it is. {@link #again} aims it. */
    public static Move unaimed(ActionKind kind, ControlRef control) {
        String label = control.label().isBlank() ? Words.ofId(control.id()) : control.label();
        return new Move(
                Action.touch(kind, new Point(0, 0)),
                control,
                new Bounds(0, 0, 0, 0),
                verb(kind) + " " + Words.quote(label));
    }

    public static Move input(Control field, String text, View view) {
        return on(field, view, Action.input(field.touch(), text), typing(text, name(field, view)));
    }

    public static Move inputAt(@Nullable Point point, String text) {
        String field = point == null ? "the focused field" : place(point, "");
        return new Move(Action.input(point, text), null, null, typing(text, field));
    }

    public static Move scroll(Direction direction, @Nullable Control list, View view) {
        String sentence = "Scroll " + word(direction);
        return list == null
                ? new Move(Action.scroll(direction, null), null, null, sentence)
                : on(list, view, Action.scroll(direction, list.bounds()), sentence);
    }

    public static Move swipe(Direction direction, @Nullable Control control, View view) {
        String sentence = "Swipe " + word(direction);
        return control == null
                ? new Move(Action.swipe(direction, null), null, null, sentence)
                : on(control, view, Action.swipe(direction, control.bounds()), sentence + " on " + name(control, view));
    }

    public static Move waitFor(Duration time) {
        return of(Action.waitFor(time));
    }

    public static Move of(ActionKind kind) {
        return of(Action.of(kind));
    }

    /** A move that touches no control. */
    public static Move of(Action action) {
        String value = Objects.requireNonNullElse(action.value(), "");
        String sentence = switch (action.kind()) {
            case HOME -> "Press the Home key";
            case ENTER -> "Press Enter";
            case BACK -> "Go back";
            case LANDSCAPE -> "Rotate to landscape";
            case PORTRAIT -> "Rotate to portrait";
            case LAUNCH -> "Launch the app";
            case WAIT -> "Wait " + seconds(value);
            case AIRPLANE_MODE -> "Turn " + value + " airplane mode";
            case DARK_MODE -> "Turn " + value + " the device's dark mode";
            case FONT_SCALE -> "Set the device's font scale to " + value;
            case BACKGROUND -> "Send the app to the background and return";
            case RESTART -> "Kill and restart the app";
            case TAP, LONG_TAP, DOUBLE_TAP, INPUT, SCROLL, SWIPE ->
                throw new IllegalArgumentException(action.kind() + " needs a place");
        };
        return new Move(action, null, null, sentence);
    }

    /** The same move on another view, aimed at where its control is now; empty when the control is not there. */
    public static Optional<Move> again(Move move, View view) {
        ControlRef ref = move.control();
        Bounds was = move.bounds();
        if (ref == null || was == null) {
            return Optional.of(move);
        }
        Action action = move.action();
        Optional<Control> found = ref.find(view.controls());
        if (found.isEmpty() && action.kind() == ActionKind.SCROLL) {
            return Optional.of(scroll(Objects.requireNonNull(action.direction()), null, view));
        }
        return found.map(control -> {
            Point at = action.at() == null ? null : aim(action.at(), was, control);
            Bounds area = action.area() == null ? null : control.bounds();
            var moved = Action.of(action.kind(), at, action.value(), action.direction(), area);
            return new Move(moved, ref, control.bounds(), move.sentence());
        });
    }

    /** What a person would call the control, with its row where others share its label. */
    public static String name(Control control, View view) {
        String label = control.label().isBlank() ? Words.ofId(control.id()) : control.label();
        if (label.isBlank()) {
            return "the " + control.role().name().toLowerCase(Locale.ROOT) + " at " + place(control.touch(), "");
        }
        boolean shared = view.controls().stream()
                .anyMatch(other -> other.index() != control.index()
                        && other.role() == control.role()
                        && other.label().equals(control.label()));
        Optional<String> row = control.context().stream()
                .filter(text -> shared && !text.equals(control.label()))
                .findFirst();
        return Words.quote(label)
                + row.map(text -> " next to " + Words.quote(text))
                        .or(() -> Columns.heading(control, view).map(heading -> " under " + Words.quote(heading)))
                        .or(() -> shared
                                ? view.heading(control).map(heading -> " under " + Words.quote(heading.label()))
                                : Optional.empty())
                        .orElse("");
    }

    private static Point aim(Point at, Bounds was, Control control) {
        if (control.role() != Control.Role.SLIDER || was.width() == 0) {
            return control.touch();
        }
        Bounds now = control.bounds();
        return new Point(
                now.left() + (at.x() - was.left()) * now.width() / was.width(),
                control.touch().y());
    }

    private static Move on(Control control, View view, Action action, String sentence) {
        return new Move(action, ControlRef.of(control, view.controls()), control.bounds(), sentence);
    }

    private static String typing(String text, String field) {
        return text.isEmpty() ? "Clear " + field : "Type \"" + text + "\" into " + field;
    }

    private static String verb(ActionKind kind) {
        return switch (kind) {
            case LONG_TAP -> "Long-press";
            case DOUBLE_TAP -> "Double-tap";
            default -> "Tap";
        };
    }

    private static String place(Point point, String what) {
        return (what.isBlank() ? "" : Words.quote(what) + " at ") + "(" + point.x() + ", " + point.y() + ")";
    }

    private static String word(Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }

    private static String seconds(String millis) {
        long seconds = Math.max(1, Math.round(Long.parseLong(millis) / 1000.0));
        return seconds == 1 ? "1 second" : seconds + " seconds";
    }
}
