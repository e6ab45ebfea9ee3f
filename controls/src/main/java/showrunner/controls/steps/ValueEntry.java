package showrunner.controls.steps;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.PlausibleValue;
import showrunner.controls.widgets.SliderEntry;
import showrunner.controls.widgets.Wheel;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Fit;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Gives a value to whatever takes it: a field, a drop-down, a list of options, a picker, a wheel or a slider. */
final class ValueEntry {
    private static final int MOST_TURNS = 7;
    private static final PlausibleValue PLAUSIBLE = new PlausibleValue();

    private final Actor actor;
    private final Instruction instruction;
    private final StepAction action;
    private final ControlDescription locator;
    private final ControlFinder finder;
    private final String value;
    private final OptionList options;
    private final PickerEntry pickers;

    ValueEntry(Actor actor, Instruction instruction, ControlDescription locator) {
        this.actor = actor;
        this.instruction = instruction;
        this.action = instruction.action();
        this.locator = locator;
        this.finder = new ControlFinder(locator.similarity(), instruction);
        this.value = Objects.requireNonNullElse(action.value(), "");
        this.pickers = new PickerEntry(actor, instruction, value, locator);
        this.options = new OptionList(
                value,
                instruction.exact(),
                option -> !onlyChooses() || Words.same(option.label(), value) || finder.isOption(option),
                locator.similarity(),
                actor);
    }

    void enter() throws StepFailure {
        if (!inSight()) {
            into(locator.locate(instruction, actor));
        }
        if (searches()) {
            actor.make(Moves.of(ActionKind.ENTER));
        }
    }

    /** The widgets that are open already, and those that need no name since there is only one. */
    private boolean inSight() throws StepFailure {
        View view = actor.view();
        if (pickers.inPicker("")) {
            pickers.confirmPickerIfStoryMovesOn();
            return true;
        }
        if (pickers.onNamedWheel(view)) {
            return true;
        }
        if (view.fields().size() == 1 && isEditorBody(view.fields().get(0), view)) {
            into(view.fields().get(0));
            return true;
        }
        if (finder.find(view, actor.trace()).isPresent()) {
            return false;
        }
        boolean unnamed = !instruction.exact() && (action.target().isBlank() || Vocabulary.FIELD.is(action.target()));
        boolean titled = instruction.exact() ? view.shows(action.target()) : finder.mentions(view, action.target());
        List<Control> fields = view.fields();
        List<Control> focused =
                fields.stream().filter(field -> field.has(Node.Flag.FOCUSED)).toList();
        List<Control> forText = fields.stream()
                .filter(field -> Words.holds(action.target(), "text")
                        && (Words.holds(ScreenLayout.name(field, view), "text") || isLarge(field, view)))
                .toList();
        if (fields.size() == 1
                && (unnamed
                        || (view.overlay() && (titled || fields.get(0).label().isBlank())))) {
            into(fields.get(0));
        } else if (unnamed && forText.size() == 1) {
            into(forText.get(0));
        } else if (unnamed && focused.size() == 1 && focused.get(0).value().isEmpty()) {
            into(focused.get(0));
        } else if (unnamed && fields.size() > 1) {
            throw new StepFailure("The step names no field, and there are " + fields.size() + ".");
        } else if (titled
                && options.option(view)
                        .filter(control -> control.role() == Control.Role.TOGGLE)
                        .isPresent()) {
            Switches.turn(options.option(view).orElseThrow(), true, actor);
        } else {
            return (titled || unnamed) && pickers.onOnlyWidget(view);
        }
        return true;
    }

    /** "In the note", where one large field is all that there is to type in. */
    private boolean isEditorBody(Control field, View view) {
        return !instruction.exact()
                && !instruction.quotes(action.target())
                && Vocabulary.WRITING.covers(action.target())
                && isLarge(field, view);
    }

    private static boolean isLarge(Control field, View view) {
        return field.bounds().height() > view.screen().bounds().height() / 3;
    }

    void into(Control holder) throws StepFailure {
        View before = actor.view();
        List<Control> sliders = before.withRole(Control.Role.SLIDER)
                .filter(slider -> holder.bounds().contains(slider.bounds()))
                .toList();
        if (sliders.size() == 1) {
            SliderEntry.set(sliders.get(0), value, actor);
        } else if (holder.role() == Control.Role.FIELD) {
            intoField(holder);
        } else if (finder.isOption(holder)) {
            actor.tap(holder);
        } else if (holder.role() == Control.Role.TOGGLE && value.matches("(?i)on|off")) {
            Switches.turn(holder, value.equalsIgnoreCase("on"), actor);
        } else if (holder.role() == Control.Role.TOGGLE
                || (!instruction.exact() && holder.value().isEmpty() && Vocabulary.RISKY.begins(holder.label()))) {
            throw new StepFailure(Moves.name(holder, before) + " takes no value.");
        } else if (holder.value().isEmpty() || !Words.same(holder.value(), value)) {
            actor.tap(holder);
            if (!cycled(holder, before)) {
                inOpened(holder, before);
            }
        }
    }

    /** A row that takes its next value at each tap is tapped on until it shows this one, or its first one again. */
    private boolean cycled(Control holder, View before) throws StepFailure {
        for (int i = 0; i < MOST_TURNS; i++) {
            Optional<Control> row = actor.view()
                    .at(holder.touch())
                    .filter(now -> actor.view().id().equals(before.id())
                            && now.role() == Control.Role.ITEM
                            && now.label().equals(holder.label())
                            && actor.view().controls().size()
                                    == before.controls().size());
            if (row.isEmpty() || (i == 0 && row.get().texts().equals(holder.texts()))) {
                return false;
            }
            if (row.get().texts().stream()
                    .skip(1)
                    .anyMatch(text ->
                            locator.similarity().fitOfOption(value, text).atLeast(Fit.MORE))) {
                return true;
            }
            if (row.get().texts().equals(holder.texts())) {
                break;
            }
            actor.tap(row.get());
        }
        throw new StepFailure(Moves.name(holder, before) + " does not offer " + Words.quote(value) + ".");
    }

    /** A field that holds a date or a time may only be the way to its picker. */
    private void intoField(Control field) throws StepFailure {
        View before = actor.view();
        int position = Wheel.on(before).stream().map(Wheel::field).toList().indexOf(field);
        if (position >= 0) {
            Wheel.turn(position, value, actor);
            return;
        }
        if (WrittenDates.date(value, "").isPresent() || WrittenDates.time(value).isPresent()) {
            actor.tap(field);
            if (!actor.view().id().equals(before.id())) {
                inOpened(field, before);
                return;
            }
        }
        type(field);
    }

    private void type(Control field) throws StepFailure {
        String text = action.value() == null ? PLAUSIBLE.forField(field, action.text()) : value;
        if (text.isEmpty() && field.value().isEmpty()) {
            return;
        }
        View before = actor.view();
        Move typing = Moves.input(field, text, before);
        int made = actor.trace().size();
        try {
            actor.make(typing);
        } catch (StepFailure failure) {
            // A field may ask for a permission as it is touched, which swallows the text.
            StepAction next = instruction.next();
            if (next != null && PermissionAnswer.grants(next) && PermissionAnswer.prompts(actor.view())) {
                PermissionAnswer.give(next, actor);
            }
            boolean interrupted = actor.trace().size() > made + 1
                    && !actor.trace().died()
                    && actor.view().id().equals(before.id());
            actor.make(Moves.again(typing, actor.view())
                    .filter(again -> interrupted)
                    .orElseThrow(() -> failure));
        }
    }

    /** Gives the value to what the holder has opened and confirms it, or closes that again. */
    private void inOpened(Control holder, View before) throws StepFailure {
        View opened = actor.view();
        try {
            List<Control> fields = opened.fields();
            if (onlyChooses()) {
                if (!opened.overlay() || opened.id().equals(before.id())) {
                    throw new StepFailure(Moves.name(holder, before) + " offers nothing to choose from.");
                }
                actor.tap(options.scrollTo(ScreenLayout.name(holder, before)));
            } else if (!pickers.inPicker(shown(holder)) && !pickers.onOnlyWidget(opened)) {
                if (fields.size() == 1 && (searches() || options.option(opened).isEmpty())) {
                    type(fields.get(0));
                } else if (opened.id().equals(before.id()) && opened.content().equals(before.content())) {
                    throw new StepFailure(Moves.name(holder, before) + " offers nothing to choose from.");
                } else {
                    actor.tap(options.scrollTo(ScreenLayout.name(holder, before)));
                }
            }
        } catch (StepFailure failure) {
            if (!actor.trace().died() && !actor.view().id().equals(before.id())) {
                actor.look(Moves.of(ActionKind.BACK));
            }
            throw failure;
        }
        View view = actor.view();
        boolean asking = view.overlay() && !view.id().equals(before.id());
        if (asking && !locator.nextIsAbout(instruction, view)) {
            Optional<Control> agree = Dialogs.agreeing(view);
            if (agree.isPresent()) {
                actor.tap(agree.get());
            }
        }
        readBack(holder, before);
    }

    /** A control that shows its value must show the new one. A row that only has a title cannot tell. */
    private void readBack(Control holder, View before) throws StepFailure {
        boolean dated = WrittenDates.date(shown(holder), "").isPresent()
                || WrittenDates.time(shown(holder)).isPresent();
        if ((holder.value().isEmpty() && !dated) || !actor.view().id().equals(before.id())) {
            return;
        }
        Optional<String> now = actor.view().at(holder.touch()).map(ValueEntry::shown);
        String text = now.orElse("");
        Optional<LocalDate> date = WrittenDates.date(value, shown(holder));
        boolean wrong;
        if (date.isPresent() && WrittenDates.date(text, "").isPresent()) {
            wrong = Stream.of("31/1/2000", "1/31/2000")
                    .noneMatch(order -> WrittenDates.date(text, order).equals(date));
        } else if (WrittenDates.time(value).isPresent()
                && WrittenDates.time(text).isPresent()) {
            wrong = !WrittenDates.time(value).equals(WrittenDates.time(text));
        } else {
            wrong = text.equals(shown(holder))
                    && !locator.similarity().fit(value, text).atLeast(Fit.MORE);
        }
        if (now.isPresent() && wrong) {
            throw new StepFailure(Words.quote(ScreenLayout.name(holder, before)) + " shows " + Words.quote(text)
                    + " after " + Words.quote(value) + " was chosen.");
        }
    }

    private static String shown(Control holder) {
        return holder.value().isEmpty() ? holder.label() : holder.value();
    }

    private boolean onlyChooses() {
        return action.verbWord().equals(CompoundName.CHOOSE);
    }

    private boolean searches() {
        return !instruction.exact() && Vocabulary.SEARCHING.is(action.verbWord());
    }
}
