package showrunner.controls.widgets;

import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Control;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Sets a time in the platform's wheels, or by the keyboard mode of the platform's or Material's clock. */
public final class TimeEntry {
    private static final String KEYBOARD_MODE = "toggle_mode|material_timepicker_mode_button";

    private TimeEntry() {}

    public static boolean showing(View view) {
        return DateEntry.byId(view, KEYBOARD_MODE).isPresent()
                || described(view, "Select hour").isPresent()
                || (DateEntry.wheels(view).isEmpty()
                        && Wheel.on(view).stream().filter(Wheel::numeric).count() == 2);
    }

    /** It leaves the picker open. */
    public static void set(LocalTime time, Actor actor) throws StepFailure {
        if (described(actor.view(), "Select hour").isPresent()) {
            onDial(time, actor);
        } else if (Wheel.on(actor.view()).isEmpty()) {
            onClock(time, actor);
        } else {
            onWheels(time, actor);
        }
    }

    private static void onWheels(LocalTime time, Actor actor) throws StepFailure {
        List<Wheel> wheels = Wheel.on(actor.view());
        List<Integer> numeric = IntStream.range(0, wheels.size())
                .filter(position -> wheels.get(position).numeric())
                .boxed()
                .toList();
        OptionalInt half = IntStream.range(0, wheels.size())
                .filter(position -> !numeric.contains(position))
                .findFirst();
        Wheel.turn(numeric.get(1), minute(time), actor);
        Wheel.turn(numeric.get(0), hour(time, half.isPresent()), actor);
        if (half.isPresent()) {
            // The morning is the upper of the two, whatever it is called.
            Wheel wheel = Wheel.at(half.getAsInt(), actor);
            Control other = time.getHour() < 12 ? wheel.previous() : wheel.next();
            if (other != null) {
                Wheel.turn(half.getAsInt(), other.label(), actor);
            }
        }
    }

    /** Compose's clock has no ids and may have no keyboard mode, but it describes each number on its dial. */
    private static void onDial(LocalTime time, Actor actor) throws StepFailure {
        Optional<Control> half = described(actor.view(), time.getHour() < 12 ? "AM" : "PM");
        if (half.isPresent()) {
            actor.tap(half.get());
        }
        onDial("Select hour", Integer.parseInt(hour(time, half.isPresent())), " (?:hours|o.clock)", actor);
        onDial("Select minutes", time.getMinute(), " minutes", actor);
    }

    private static void onDial(String part, int number, String unit, Actor actor) throws StepFailure {
        for (String words : List.of(part, number + unit)) {
            actor.tap(described(actor.view(), words)
                    .orElseThrow(() -> new StepFailure("The clock's dial does not offer " + number + ".")));
        }
        if (described(actor.view(), part)
                .filter(shown -> shown.texts().stream().anyMatch(text -> text.matches("0?" + number)))
                .isEmpty()) {
            throw new StepFailure("The clock did not take " + number + ".");
        }
    }

    private static Optional<Control> described(View view, String pattern) {
        return view.usable()
                .filter(control -> control.texts().stream().anyMatch(text -> text.matches(pattern)))
                .findFirst();
    }

    private static void onClock(LocalTime time, Actor actor) throws StepFailure {
        String period = time.getHour() < 12 ? "am" : "pm";
        Optional<Control> half =
                DateEntry.byId(actor.view(), period + "_label|material_clock_period_" + period + "_button");
        if (half.isPresent()) {
            actor.tap(half.get());
        }
        if (actor.view().withRole(Control.Role.FIELD).findAny().isEmpty()) {
            actor.tap(DateEntry.byId(actor.view(), KEYBOARD_MODE).orElseThrow());
        }
        Optional<Control> spinner = DateEntry.byId(actor.view(), "am_pm_spinner");
        if (half.isEmpty() && spinner.isPresent()) {
            actor.tap(spinner.get());
            List<Control> halves = actor.view().usable().toList();
            if (halves.size() != 2) {
                throw new StepFailure("The clock's morning and afternoon cannot be told apart.");
            }
            actor.tap(halves.get(time.getHour() / 12));
        }
        type(true, hour(time, half.isPresent() || spinner.isPresent()), actor);
        type(false, minute(time), actor);
    }

    /** Material shows a field only for the part that is being edited, and a chip for the other. */
    private static void type(boolean hour, String value, Actor actor) throws StepFailure {
        if (field(hour, actor.view()).isEmpty()) {
            Optional<Control> chip = actor.view()
                    .usable()
                    .filter(control -> showsNumber(control) && onSide(hour, control, actor.view()))
                    .findFirst();
            actor.tap(chip.orElseThrow(() -> new StepFailure("The clock has no field for the time.")));
        }
        Control field =
                field(hour, actor.view()).orElseThrow(() -> new StepFailure("The clock has no field for the time."));
        actor.make(Moves.input(field, value, actor.view()));
    }

    private static Optional<Control> field(boolean hour, View view) {
        return view.withRole(Control.Role.FIELD)
                .filter(field -> onSide(hour, field, view))
                .findFirst();
    }

    private static boolean onSide(boolean hour, Control control, View view) {
        boolean leftmost = view.usable()
                .filter(other -> other.role() == Control.Role.FIELD || showsNumber(other))
                .noneMatch(other -> other.bounds().right() <= control.bounds().left());
        return leftmost == hour;
    }

    private static boolean showsNumber(Control control) {
        return control.texts().stream().anyMatch(text -> text.matches("\\d\\d?"));
    }

    private static String hour(LocalTime time, boolean twelve) {
        return String.valueOf(twelve ? (time.getHour() + 11) % 12 + 1 : time.getHour());
    }

    private static String minute(LocalTime time) {
        return String.format(Locale.ROOT, "%02d", time.getMinute());
    }
}
