package showrunner.controls.steps;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Dialogs;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.SystemPrompts;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Grants or denies a permission, whatever the prompt's buttons are called. */
final class PermissionAnswer {
    private static final int MOST_PROMPTS = 4;

    private PermissionAnswer() {}

    /** "Allow storage access", "Give the permission", "Deny it". It may also mean a control of the app. */
    static boolean isOne(StepAction action) {
        return action.verb() == ActionKind.TAP
                && (Vocabulary.GRANTING.is(action.verbWord()) || Vocabulary.DENYING.is(action.verbWord()));
    }

    static boolean grants(StepAction action) {
        return isOne(action) && Vocabulary.GRANTING.is(action.verbWord());
    }

    /** False if nothing asks or has just asked for a permission, so that the words must mean something else. */
    static boolean give(StepAction action, Actor actor) throws StepFailure {
        View view = actor.view();
        Optional<Control> onward = Dialogs.agreeing(view);
        if (grants(action)
                && !prompts(view)
                && view.overlay()
                && onward.isPresent()
                && view.texts().stream().anyMatch(Vocabulary.ACCESS::occursIn)
                && !Words.same(onward.get().label(), action.verbWord())) {
            // The app says why it will ask.
            actor.tap(onward.get());
        }
        if (prompts(actor.view())) {
            Optional<Control> button = grants(action)
                    ? SystemPrompts.answer(actor.view().screen())
                    : actor.view()
                            .usable()
                            .filter(control -> control.id().startsWith("permission_deny"))
                            .findFirst();
            actor.tap(button.orElseThrow(() -> new StepFailure("The prompt does not offer that answer.")));
            return true;
        }
        // The runner grants by itself what no step was seen to answer.

        return grants(action)
                && actor.trace().transitions().stream()
                        .filter(earlier -> earlier.context().step()
                                == actor.trace().last().context().step())
                        .filter(PermissionAnswer::granted)
                        .anyMatch(earlier -> Vocabulary.ACCESS.occursIn(action.text())
                                || earlier.before().shows(action.target()));
    }

    /** An app may ask for several in a row. Those that the story does not go on to answer are granted, as any other is. */
    static void grantTheRest(@Nullable StepAction next, Actor actor) throws StepFailure {
        boolean answered = next != null && (isOne(next) || Vocabulary.PERMISSION.occursIn(next.text()));
        for (int i = 0; i < MOST_PROMPTS && !answered && prompts(actor.view()); i++) {
            Optional<Control> button = SystemPrompts.answer(actor.view().screen());
            if (button.isEmpty() || !actor.tap(button.get()).changed()) {
                return;
            }
        }
    }

    static boolean prompts(View view) {
        return SystemPrompts.isPermissionPrompt(view.screen());
    }

    private static boolean granted(Transition transition) {
        Control touched = transition.touched();
        return prompts(transition.before()) && touched != null && touched.id().startsWith("permission_allow");
    }
}
