package showrunner.controls.steps;

import java.util.List;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Adds a thing where no control says "Add" and what it is. */
final class Adding {
    private final Actor actor;
    private final Instruction instruction;
    private final StepAction action;
    private final ControlFinder finder;
    private final ControlDescription locator;

    Adding(Actor actor, Instruction instruction, ControlDescription locator) {
        this.actor = actor;
        this.instruction = instruction;
        this.action = instruction.action();
        this.finder = new ControlFinder(locator.similarity(), instruction);
        this.locator = locator;
    }

    /** Tells whether the instruction was such a one, and is done. */
    boolean withNoButtonOfItsName() throws StepFailure {
        return action.creates() && (typedAndAdded(actor.view()) || openedByPlus(actor.view()));
    }

    /** {@code Add "Milk"}, on a screen with one empty field and an Add button. A "Milk" that shows may be what to add. */
    private boolean typedAndAdded(View view) throws StepFailure {
        List<Control> fields = view.fields();
        Instruction button = instruction.on(ActionKind.TAP, action.verbWord());
        if (!action.text().matches("\\S+ [\"“'‘].*")
                || !instruction.quotes(action.target())
                || !action.scope().isEmpty()
                || view.shows(action.target())
                || !ScreenLayout.isForm(view)
                || fields.size() != 1
                || !fields.get(0).value().isEmpty()
                || view.withRole(Control.Role.BUTTON)
                                .filter(control -> Words.same(control.label(), action.verbWord()))
                                .count()
                        != 1) {
            return false;
        }
        actor.make(Moves.input(fields.get(0), action.target(), view));
        actor.tap(locator.locate(button, actor));
        return true;
    }

    /**
     * A floating + does not say what it makes. It is the step's control if what it opens speaks of that. On a form it is not
     * tried, since there it may store what the form holds.
     */
    private boolean openedByPlus(View view) throws StepFailure {
        List<Control> pluses = view.usable().filter(Adding::isBarePlus).toList();
        if (view.overlay()
                || ScreenLayout.isForm(view)
                || !finder.scope().isEmpty()
                || pluses.size() != 1
                || finder.find(view, actor.trace()).isPresent()) {
            return false;
        }
        actor.tap(pluses.get(0));
        if (actor.view().id().equals(view.id())) {
            throw new StepFailure("The + button opened nothing about " + Words.quote(action.target()) + ".");
        }
        if (finder.mentions(actor.view(), action.target())) {
            // It may have opened a choice of what to make.
            return !ScreenLayout.isMenu(actor.view());
        }
        actor.look(Moves.of(ActionKind.BACK));
        return false;
    }

    /** By its id, or by a description that is no more than a developer's name for it: "new button". */
    private static boolean isBarePlus(Control control) {
        String name = control.label().isBlank() ? Words.ofId(control.id()) : control.label();
        return control.role() == Control.Role.BUTTON
                && Vocabulary.ADDING.covers(name)
                && (Vocabulary.PLUS.occursIn(name)
                        || (Vocabulary.ADD.occursIn(name) && Vocabulary.ICON.occursIn(name)));
    }
}
