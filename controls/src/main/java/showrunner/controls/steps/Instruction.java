package showrunner.controls.steps;

import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.ActionKind;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Words;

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
