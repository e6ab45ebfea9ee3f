package showrunner.controls.steps;

import java.util.List;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.language.Words;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * A model's evidence that a step is done, in a form that code can check in any language.
 *
 * @param stepWords the words of the step that ask for its last effect
 * @param screenWords what stands for them in the app: a control that was used, a value that was given, or a text that
 *     is shown. Empty where the action has no such words, and then {@code stepWords} is the whole step.
 */
public record StepProof(String stepWords, String screenWords) {
    /** Whether the step's own actions have brought it about. A text that was there all along does not count. */
    public boolean followed(String step, List<Transition> made) {
        List<Transition> own = made.stream()
                .filter(transition ->
                        transition.verified() && !transition.context().has(ActionContext.Flag.ASIDE))
                .toList();
        if (own.isEmpty() || !Words.holds(step, stepWords)) {
            return false;
        }
        if (screenWords.isBlank()) {
            return Words.same(step, stepWords)
                    && own.get(own.size() - 1).label().isBlank();
        }
        boolean appeared = made.get(made.size() - 1).after().shows(screenWords)
                && !made.get(0).before().shows(screenWords);
        return appeared || own.stream().flatMap(StepProof::words).anyMatch(text -> Words.holds(text, screenWords));
    }

    /** Whether it holds now, with or without an action. */
    public boolean stands(String step, List<Transition> made, View view) {
        boolean shown = view.readable() ? view.shows(screenWords) : Words.same(step, stepWords);
        return followed(step, made) || (shown && Words.holds(step, stepWords));
    }

    private static Stream<String> words(Transition transition) {
        Stream<String> used = Stream.ofNullable(transition.touched())
                .flatMap(control -> Stream.concat(
                        Stream.of(control.id(), ScreenLayout.name(control, transition.before())),
                        control.texts().stream()));
        Stream<String> typed = transition.kind() == ActionKind.INPUT
                ? Stream.ofNullable(transition.move().action().value())
                : Stream.empty();
        return Stream.of(used, typed, transition.passingTexts().stream()).flatMap(texts -> texts);
    }
}
