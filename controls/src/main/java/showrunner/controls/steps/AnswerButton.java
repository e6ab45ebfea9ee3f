package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/** The button by which a step says to confirm, save or close, where another would do that too. */
final class AnswerButton {
    private static final Pattern MEANS =
            Pattern.compile("(?i).* (?:with|using|via) (?:the |its )?(.+?)(?: button| icon)?");
    private static final Pattern TICK = Pattern.compile("\\b(?:tick|check|checkmark)\\b");

    private AnswerButton() {}

    /** That of "Close the notice with Later", "Save with the tick" and "Tap the tick". */
    static Optional<Control> of(Instruction instruction, View view) {
        StepAction action = instruction.action();
        String verb = action.verbWord();
        boolean answers = action.saves() || Vocabulary.CLOSING.is(verb) || Vocabulary.ACCEPTING.is(verb);
        if (instruction.exact() || !answers || (action.verb() != ActionKind.TAP && action.verb() != ActionKind.BACK)) {
            return Optional.empty();
        }
        Matcher means = MEANS.matcher(action.text());
        if (means.matches()) {
            return called(means.group(1), view);
        }
        return isTick(action.target()) && action.scope().isEmpty() ? called(action.target(), view) : Optional.empty();
    }

    private static Optional<Control> called(String name, View view) {
        List<Control> found = view.usable()
                .filter(control -> control.role() == Control.Role.BUTTON)
                .filter(button -> Words.same(button.label(), name) || (isTick(name) && showsTick(button)))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static boolean isTick(String name) {
        return Vocabulary.SAVING.is(name) && TICK.matcher(Words.plain(name)).find();
    }

    /** By its description, or by its id if it has no label. "Spell check" and "Check for updates" are no ticks. */
    private static boolean showsTick(Control button) {
        return button.label().isBlank()
                ? TICK.matcher(Words.ofId(button.id())).find()
                : isTick(button.label()) || Words.plain(button.label()).matches("a (?:tick|check|checkmark)\\b.*");
    }
}
