package showrunner.controls.steps;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/**
 * One action of a step. Setting a widget's value is one, however many touches it takes.
 *
 * @param exact whether its names are the screen's own words, so that no word list has a say and nothing is searched
 * @param inApp the same words read as being about a control, where the action itself changes the device
 * @param next the action that the story asks for after it
 */
public record Instruction(
        StepAction action,
        boolean exact,
        @Nullable StepAction inApp,
        @Nullable StepAction next) {
    /** The verb of the instruction that saves a form which its step has opened and filled. */
    static final String FINISH = "finish form";

    /** Whether its verb is the control's label, as in "Delete the note". */
    boolean commands() {
        return !exact && Goal.of(action).manner() == Goal.Manner.COMMAND;
    }

    /** A state such as "Subscribed to one podcast" is no order, and guessing one could do harm. */
    public boolean isOrder() {
        return action.verb().compareTo(ActionKind.AIRPLANE_MODE) >= 0
                || action.verb() == ActionKind.LANDSCAPE
                || action.verb() == ActionKind.PORTRAIT
                || Words.plain(action.text()).startsWith(action.verbWord() + " ");
    }

    /** Whether it expands or collapses something. */
    boolean folds() {
        return !exact && Vocabulary.FOLDING.is(action.verbWord());
    }

    /** Which of the controls with that one's name is meant, as {@link Goal#position} counts. */
    @Nullable
    Integer positionOf(Control control, View view) {
        return action.creates() && commands() && action.scope().isEmpty()
                ? null
                : Goal.of(action).positionOf(ScreenLayout.name(control, view));
    }

    Instruction with(StepAction other) {
        return new Instruction(other, exact, null, next);
    }

    /** An action of that kind on that control, with the words of this one. */
    Instruction on(ActionKind verb, String target) {
        return with(new StepAction(verb, target, null, null, "", Polarity.NONE, 1, "tap", List.of(), action.text()));
    }

    /** The same action on another control. */
    Instruction about(String target) {
        return with(new StepAction(
                action.verb(),
                target,
                action.value(),
                action.direction(),
                action.scope(),
                action.polarity(),
                1,
                action.verbWord(),
                List.of(),
                action.text()));
    }

    boolean quotes(String words) {
        return Words.quoted(action.text()).contains(words);
    }
}
