package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Fit;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.View;

/**
 * A step that adds a thing opens no form where a field is named after that thing: "Enter new tag" for
 * {@code Add a tag called "Red"}, or "Note" among a form's fields for {@code Add the note "Low tide"}.
 */
record FieldOfThing(View view, TextSimilarity similarity) {
    private static final Pattern NAMED_THING =
            Pattern.compile("(?i)(?:add|create) (?:an? |the )?(?:new )?([\\p{L} ]+?) (called |named )?[\"“'‘].*");

    /** The step's instructions as they are, unless the screen has such a field. */
    List<Instruction> using(List<Instruction> step) {
        boolean opensAndTypes = (step.size() == 2
                        || (step.size() == 3 && step.get(2).action().verbWord().equals(Instruction.FINISH)))
                && step.get(0).action().creates()
                && step.get(1).action().verb() == ActionKind.INPUT
                && step.get(0).action().text().equals(step.get(1).action().text());
        Optional<Control> field = opensAndTypes ? fieldFor(step.get(0).action()) : Optional.empty();
        if (field.isEmpty()) {
            return step;
        }
        Instruction typing = step.get(1).about(ScreenLayout.name(field.get(), view));
        if (step.size() == 2 || view.fields().size() > 1) {
            return List.of(typing);
        }
        StepAction next = step.get(2).next();
        if (next != null && Words.same(next.target(), "add")) {
            return List.of(typing);
        }
        boolean hasAdd = view.usable().anyMatch(control -> Words.same(control.label(), "add"));
        return List.of(typing, hasAdd ? step.get(2).on(ActionKind.TAP, "Add") : step.get(2));
    }

    /** Not where a button says that it makes the thing. What is "called" something is more than one field of a form. */
    private Optional<Control> fieldFor(StepAction adding) {
        Matcher step = NAMED_THING.matcher(adding.text());
        if (!step.matches()
                || (step.group(2) != null && view.fields().size() > 1)
                || view.usable()
                        .filter(control -> control.role() != Control.Role.FIELD)
                        .anyMatch(control -> fits(adding.controlWords(), ScreenLayout.name(control, view)))) {
            return Optional.empty();
        }
        return view.fields().stream()
                .filter(field -> field.value().isEmpty())
                .filter(field -> fits(
                        step.group(1),
                        Vocabulary.ADD.after(Vocabulary.PROMPTING.after(ScreenLayout.name(field, view)))))
                .findFirst();
    }

    private boolean fits(String words, String label) {
        return similarity.fit(words, label).atLeast(Fit.EQUIVALENT);
    }
}
