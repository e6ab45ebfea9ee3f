package showrunner.controls.widgets;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** A number wheel: a field between the buttons that show the values before and after its own. */
public record Wheel(
        Control field, @Nullable Control previous, @Nullable Control next) {
    private static final int MOST_TURNS = 12;

    /** Those on the screen, from left to right. */
    public static List<Wheel> on(View view) {
        return view.withRole(Control.Role.FIELD)
                .map(field -> new Wheel(field, neighbour(field, view, true), neighbour(field, view, false)))
                .filter(wheel -> wheel.isOne(view))
                .sorted(Comparator.comparing(wheel -> wheel.field.bounds().left()))
                .toList();
    }

    public String value() {
        return field.value().strip();
    }

    public boolean numeric() {
        return value().matches("-?\\d{1,9}");
    }

    /** Turns the wheel at that position, from the left, to the value. */
    public static void turn(int position, String value, Actor actor) throws StepFailure {
        Wheel wheel = at(position, actor);
        if (same(wheel.value(), value)) {
            return;
        }
        Optional<Control> beside =
                wheel.neighbours().filter(button -> same(button.label(), value)).findFirst();
        if (beside.isPresent()) {
            actor.tap(beside.get());
        } else if (wheel.numeric() || !stepTo(position, value, actor)) {
            Wheel before = at(position, actor);
            actor.make(Moves.input(before.field, value, actor.view()));
            takeTyped(position, before, actor);
        }
        String shown = at(position, actor).value();
        if (!same(shown, value)) {
            throw new StepFailure("The wheel shows " + Words.quote(shown) + ", not " + Words.quote(value) + ".");
        }
    }

    /** A wheel of words completes the first letter typed, and so makes "Mar" of "May". Its buttons are surer. */
    private static boolean stepTo(int position, String value, Actor actor) throws StepFailure {
        boolean forward = true;
        for (int i = 0; i < 2 * MOST_TURNS; i++) {
            Wheel now = at(position, actor);
            forward &= now.next != null;
            Control onward = forward ? now.next : now.previous;
            Optional<Control> button = now.neighbours()
                    .filter(other -> same(other.label(), value))
                    .findFirst()
                    .or(() -> Optional.ofNullable(onward));
            if (button.isEmpty()) {
                return false;
            }
            actor.tap(button.get());
            if (same(at(position, actor).value(), value)) {
                return true;
            }
        }
        return false;
    }

    /** A wheel takes typed text only once its field loses the focus, which a turn there and back brings about. */
    private static void takeTyped(int position, Wheel before, Actor actor) throws StepFailure {
        Wheel typed = at(position, actor);
        if (!typed.labels().equals(before.labels())) {
            return;
        }
        String value = typed.value();
        boolean forward = typed.next != null;
        for (int i = 0; i < MOST_TURNS; i++) {
            Wheel now = at(position, actor);
            Optional<Control> button = i == 0
                    ? Optional.ofNullable(forward ? now.next : now.previous)
                    : now.neighbours()
                            .filter(other -> same(other.label(), value))
                            .findFirst();
            if (button.isEmpty()) {
                return;
            }
            actor.tap(button.get());
        }
    }

    static Wheel at(int position, Actor actor) throws StepFailure {
        List<Wheel> wheels = on(actor.view());
        if (position >= wheels.size()) {
            throw new StepFailure("The wheel is no longer on the screen.");
        }
        return wheels.get(position);
    }

    private Stream<Control> neighbours() {
        return Stream.concat(Stream.ofNullable(previous), Stream.ofNullable(next));
    }

    private List<String> labels() {
        return neighbours().map(Control::label).toList();
    }

    /** An app's own copy of the widget does not name its class, but is narrow and has both buttons. */
    private boolean isOne(View view) {
        return view.screen()
                        .nodes()
                        .anyMatch(node -> node.className().endsWith("NumberPicker")
                                && node.bounds().contains(field.bounds()))
                || (neighbours().findAny().isPresent()
                        && field.label().isBlank()
                        && !value().isEmpty()
                        && neighbours().allMatch(button -> button.id().isEmpty())
                        && field.bounds().width() < view.screen().bounds().width() / 3);
    }

    private static @Nullable Control neighbour(Control field, View view, boolean above) {
        Bounds box = field.bounds();
        return view.withRole(Control.Role.BUTTON)
                .filter(button ->
                        button.bounds().left() == box.left() && button.bounds().right() == box.right())
                .filter(button -> Math.abs(
                                above
                                        ? box.top() - button.bounds().bottom()
                                        : button.bounds().top() - box.bottom())
                        < box.height())
                .findFirst()
                .orElse(null);
    }

    private static boolean same(String one, String other) {
        return one.replaceFirst("^0+(?=\\d)", "").equalsIgnoreCase(other.replaceFirst("^0+(?=\\d)", ""));
    }
}
