package showrunner.controls.steps;

import java.time.Duration;
import java.util.Optional;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.navigation.Navigator;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Gives the control that an instruction names, ready to be used, or the reason why there is none. */
record ControlDescription(TextSimilarity similarity, Navigator navigator) {
    Control locate(Instruction instruction, Actor actor) throws StepFailure {
        var finder = new ControlFinder(similarity, instruction);
        if (!actor.view().readable() && !instruction.exact()) {
            actor.look(Moves.waitFor(Duration.ofSeconds(2)));
        }
        if (!actor.view().readable()) {
            throw new StepFailure("The screen's controls cannot be read; only a model can play from the picture.");
        }
        Optional<Control> found = instruction.exact()
                ? finder.find(actor.view(), actor.trace())
                : new ControlSearch(actor, finder, navigator).search();
        String place = finder.scope().isEmpty() || finder.wanted().contains(finder.scope())
                ? ""
                : " for " + Words.quote(finder.scope());
        Control control = found.orElseThrow(() ->
                new StepFailure("No control called " + Words.quote(finder.wanted()) + " was found" + place + "."));
        if (!control.has(Node.Flag.ENABLED)) {
            throw new StepFailure(Moves.name(control, actor.view()) + " is disabled.");
        }
        return control;
    }

    /** Whether the control that the instruction names is in sight, and no other could be meant. */
    boolean inSight(Instruction instruction, View view, Trace trace) {
        try {
            return new ControlFinder(similarity, instruction).find(view, trace).isPresent();
        } catch (StepFailure several) {
            return false;
        }
    }

    /** Whether the story's next action answers the dialog itself, or is meant to happen while it is open. */
    boolean nextIsAbout(Instruction instruction, View dialog) {
        StepAction next = instruction.next();
        if (next == null) {
            return false;
        }
        var finder = new ControlFinder(similarity, instruction.with(next));
        return switch (next.verb()) {
            case TAP ->
                finder.goal().confirms()
                        || (Vocabulary.CLOSING.is(next.verbWord()) && Vocabulary.OVERLAY.occursIn(next.target()))
                        || dialog.withRole(Control.Role.BUTTON)
                                .anyMatch(button -> Words.same(button.label(), next.target())
                                        || (Vocabulary.DECLINE.is(button.label())
                                                && Words.same(button.label(), next.verbWord())));
            case BACK -> Vocabulary.OVERLAY.occursIn(next.target());
            default -> false;
        };
    }
}
