package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Fit;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Taps and presses: a control by its name, a switch to a state, the answer to a question. */
final class Touching {
    private static final int MOST_PAGES = 5;

    private final Actor actor;
    private final Instruction instruction;
    private final StepAction action;
    private final ControlFinder finder;
    private final ControlDescription locator;
    private final TextSimilarity similarity;

    Touching(Actor actor, Instruction instruction, ControlDescription locator) {
        this.actor = actor;
        this.instruction = instruction;
        this.action = instruction.action();
        this.locator = locator;
        this.similarity = locator.similarity();
        this.finder = new ControlFinder(similarity, instruction);
    }

    void touch() throws StepFailure {
        if (!instruction.exact() && action.verb() == ActionKind.TAP && touchedUnnamed()) {
            return;
        }
        Control control = locator.locate(instruction, actor);
        Optional<CompoundName> choice = CompoundName.chosen(instruction)
                .filter(name -> name.isSetting(control, actor.view(), similarity) && !finder.isCalled(control.label()));
        if (choice.isPresent()) {
            StepAction setting = InstructionReader.action(
                    ActionKind.INPUT,
                    choice.get().kind(),
                    choice.get().which(),
                    "",
                    CompoundName.CHOOSE,
                    action.text());
            new ValueEntry(actor, instruction.with(setting), locator).into(control);
            return;
        }
        if (action.polarity() != Polarity.NONE
                && (control.has(Node.Flag.CHECKABLE) || !Words.holds(control.label(), action.verbWord()))) {
            Switches.turn(control, action.polarity() == Polarity.ON, actor);
            return;
        }
        Transition made =
                actor.make(Moves.touch(action.verb(), radioButton(control).orElse(control), actor.view()));
        if (finder.commands() && !made.before().id().equals(actor.view().id())) {
            answerQuestion();
        }
    }

    /** A row is selected by its radio button, where that takes touches of its own. */
    private Optional<Control> radioButton(Control row) {
        if (!action.verbWord().matches(CompoundName.CHOOSING)) {
            return Optional.empty();
        }
        View view = actor.view();
        List<Control> inside = view.withRole(Control.Role.TOGGLE)
                .filter(toggle -> row.bounds().contains(toggle.bounds()))
                .filter(toggle -> view.screen()
                        .nodes()
                        .anyMatch(node -> node.className().endsWith("RadioButton")
                                && node.bounds().equals(toggle.bounds())))
                .toList();
        return inside.size() == 1 ? Optional.of(inside.get(0)) : Optional.empty();
    }

    /** The steps that name no control: to confirm, to dismiss, to finish a form, to be on a screen. */
    private boolean touchedUnnamed() throws StepFailure {
        View view = actor.view();
        if (PermissionAnswer.isOne(action)
                && (PermissionAnswer.prompts(view)
                        || finder.find(view, actor.trace()).isEmpty())) {
            boolean given = PermissionAnswer.give(action, actor);
            if (given && PermissionAnswer.grants(action)) {
                PermissionAnswer.grantTheRest(instruction.next(), actor);
            }
            return given;
        }
        if (action.verbWord().equals(Instruction.FINISH)) {
            finishForm();
        } else if (finder.goal().confirms() || accepts(view)) {
            Optional<Control> button = view.overlay() ? Dialogs.agreeing(view) : ScreenLayout.saveButton(view);
            if (button.isEmpty() && finder.find(view, actor.trace()).isPresent()) {
                return false;
            }
            actor.tap(button.orElseThrow(() -> new StepFailure("The app asks for no confirmation.")));
        } else if (view.overlay()
                && Vocabulary.CLOSING.is(action.verbWord())
                && (view.usable().count() == 1
                        || finder.mentions(view, action.target())
                        || Vocabulary.OVERLAY.occursIn(action.target())
                        || Vocabulary.PRONOUN.ends(action.text()))) {
            leaving().dismiss();
        } else if (finder.commands() && Words.same(action.target(), "keyboard")) {
            leaving().goBack();
        } else if (Vocabulary.CLOSING.is(action.verbWord())
                && (similarity.fit(action.target(), view.name()).atLeast(Fit.EQUIVALENT)
                        || (Vocabulary.PRONOUN.ends(action.text())
                                && !ScreensBehind.of(actor.trace()).isEmpty()))
                && finder.find(view, actor.trace()).isEmpty()) {
            actor.make(Moves.of(ActionKind.BACK));
        } else {
            return finder.commands()
                    ? new Adding(actor, instruction, locator).withNoButtonOfItsName()
                    : arrived(view) || turnedToPage();
        }
        return true;
    }

    /** "Accept the terms", where the dialog's button says only OK. */
    private boolean accepts(View view) throws StepFailure {
        return Vocabulary.ACCEPTING.is(action.verbWord())
                && view.overlay()
                && finder.mentions(view, action.target())
                && finder.find(view, actor.trace()).isEmpty();
    }

    /** A screen may bear the name of one of its own entries, which is then what the step means. */
    private boolean arrived(View view) throws StepFailure {
        if (finder.goal().manner() != Goal.Manner.GO) {
            return false;
        }
        if (view.overlay()) {
            return ScreenLayout.hasDrawer(view)
                    && similarity.fit(action.target(), "drawer").atLeast(Fit.EQUIVALENT);
        }
        return finder.isScreen(view)
                && finder.find(view, actor.trace())
                        .filter(control -> control.role() == Control.Role.ITEM || control.role() == Control.Role.TAB)
                        .filter(control -> !control.has(Node.Flag.SELECTED))
                        .isEmpty();
    }

    /** A pager's strip shows the present page's title in the middle, and those of its neighbours at the edges. */
    private boolean turnedToPage() throws StepFailure {
        boolean saysTab = Vocabulary.TAB.occursIn(action.text());
        for (int i = 0; i < MOST_PAGES && actor.looksLeft() > 0; i++) {
            View view = actor.view();
            List<Control> titles = pageTitles(view);
            Optional<Control> named = titles.stream()
                    .filter(title -> finder.isCalled(title.label()))
                    .findFirst();
            int middle = view.screen().bounds().centre().x();
            if (named.filter(title -> Math.abs(title.bounds().centre().x() - middle) < middle / 8)
                    .isPresent()) {
                return true;
            }
            Optional<Control> onward = titles.stream()
                    .filter(title -> saysTab && title.bounds().left() > middle)
                    .findFirst();
            if (named.isPresent()) {
                actor.tap(named.get());
            } else if (onward.isEmpty()
                    || !actor.look(Moves.tap(onward.get(), view)).changed()) {
                return false;
            }
        }
        return false;
    }

    private static List<Control> pageTitles(View view) {
        List<Control> titles = view.screen()
                .nodes()
                .filter(node -> node.className().endsWith("ViewPager"))
                .limit(1)
                .flatMap(pager -> view.withRole(Control.Role.TEXT)
                        .filter(text -> text.bounds().top() >= pager.bounds().top()
                                && text.bounds().bottom()
                                        < pager.bounds().top() + pager.bounds().height() / 10))
                .toList();
        int middle = view.screen().bounds().centre().x();
        boolean strip = titles.size() > 1
                && titles.stream()
                        .anyMatch(title -> Math.abs(title.bounds().centre().x() - middle) < middle / 8);
        return strip ? titles : List.of();
    }

    private Leaving leaving() {
        return new Leaving(actor, instruction, locator);
    }

    private void finishForm() throws StepFailure {
        View form = actor.view();
        actor.tap(ScreenLayout.saveButton(form)
                .or(() -> form.usable()
                        .filter(control -> Vocabulary.COMMIT.is(control.label()))
                        .findFirst())
                .orElseThrow(() -> new StepFailure("The form has no button that saves it.")));
        View after = actor.view();
        boolean stillFilled = after.id().equals(form.id())
                && after.fields().stream()
                        .map(Control::value)
                        .toList()
                        .equals(form.fields().stream().map(Control::value).toList());
        if (stillFilled) {
            throw new StepFailure("The form is still open after it was saved.");
        }
        // A form that has emptied itself for one more entry is left, as the step opened it.
        if (after.id().equals(form.id())
                && after.fields().stream().allMatch(field -> field.value().isEmpty())) {
            actor.make(Moves.of(ActionKind.BACK));
        }
    }

    /** "Delete the note" includes the answer to "Delete this note?", unless the story gives that itself. */
    private void answerQuestion() throws StepFailure {
        View view = actor.view();
        boolean question = view.overlay()
                && view.usable().count() > 1
                && view.usable().allMatch(control -> control.role() == Control.Role.BUTTON)
                && (Vocabulary.DESTRUCTIVE.is(action.verbWord()) || finder.mentions(view, action.verbWord()));
        Optional<Control> yes = Dialogs.agreeing(view);
        if (question && yes.isPresent() && !locator.nextIsAbout(instruction, view)) {
            actor.tap(yes.get());
        }
    }
}
