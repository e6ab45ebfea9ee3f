package showrunner.controls.steps;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.widgets.DateEntry;
import showrunner.controls.widgets.SliderEntry;
import showrunner.controls.widgets.TimeEntry;
import showrunner.controls.widgets.Wheel;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/** Gives a value to a picker, a wheel or a slider that is on the screen. A method that gives false has found none. */
record PickerEntry(Actor actor, Instruction instruction, String value, ControlDescription locator) {
    private static final Pattern PICKER_PART = Pattern.compile("\\d+|date|time|year|month|day|hours?|minutes?");

    boolean inPicker(String example) throws StepFailure {
        Optional<LocalDate> date = WrittenDates.date(value, example);
        Optional<LocalTime> time = WrittenDates.time(value);
        if (date.isPresent() && DateEntry.showing(actor.view())) {
            DateEntry.set(date.get(), actor);
        } else if (time.isPresent() && TimeEntry.showing(actor.view())) {
            TimeEntry.set(time.get(), actor);
        } else {
            return false;
        }
        return true;
    }

    boolean onNamedWheel(View view) throws StepFailure {
        String name = Words.plain(instruction.action().target());
        int part = List.of("year", "month", "day").indexOf(name);
        Optional<Integer> position = part >= 0
                ? DateEntry.wheel(part, view)
                : Optional.of(List.of("hour", "minute").indexOf(name.replaceFirst("s$", "")))
                        .filter(index -> index >= 0 && !Wheel.on(view).isEmpty() && TimeEntry.showing(view));
        if (position.isPresent()) {
            Wheel.turn(position.get(), value, actor);
        }
        return position.isPresent();
    }

    boolean onOnlyWidget(View view) throws StepFailure {
        List<Control> sliders = view.withRole(Control.Role.SLIDER).toList();
        if (Wheel.on(view).size() == 1) {
            Wheel.turn(0, value, actor);
        } else if (sliders.size() == 1
                && (view.overlay()
                        || Words.holds(instruction.action().text(), "slider")
                        || isUnnamedAndMeant(sliders.get(0), view))) {
            SliderEntry.set(sliders.get(0), value, actor);
        } else {
            return false;
        }
        return true;
    }

    private boolean isUnnamedAndMeant(Control slider, View view) {
        return ScreenLayout.name(slider, view).isBlank()
                && view.withRole(Control.Role.TEXT)
                        .anyMatch(text -> text.bounds().bottom()
                                        <= slider.bounds().top()
                                && Words.holds(
                                        text.label(), instruction.action().target()));
    }

    /** A picker that an earlier step opened stays open, unless the next action is about a control that it does not have. */
    void confirmPickerIfStoryMovesOn() throws StepFailure {
        StepAction next = instruction.next();
        View picker = actor.view();
        Optional<Control> agree = Dialogs.agreeing(picker);
        if (next == null || !picker.overlay() || agree.isEmpty() || locator.nextIsAbout(instruction, picker)) {
            return;
        }
        boolean ofPicker = PICKER_PART.matcher(Words.plain(next.target())).matches()
                || WrittenDates.time(next.target()).isPresent()
                || WrittenDates.date(next.target(), "").isPresent();
        boolean elsewhere = (next.verb() == ActionKind.TAP || next.verb() == ActionKind.INPUT)
                && !next.saves()
                && !next.target().isBlank()
                && !Vocabulary.CLOSING.is(next.verbWord())
                && !Vocabulary.DECLINE.is(next.target())
                && !ofPicker
                && new ControlFinder(locator.similarity(), instruction.with(next))
                        .find(picker, actor.trace())
                        .isEmpty();
        if (elsewhere) {
            actor.tap(agree.get());
        }
    }
}
