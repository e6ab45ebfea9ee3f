package showrunner.controls.steps;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;

/** Says which control or controls a touch is for, where the step's words leave that to the screen. */
record TouchTargets(Actor actor, ControlDescription locator) {
    private static final Pattern LIST_JOINT = Pattern.compile(",? and (?:the )?|, (?:the )?");

    /** An instruction for each control. */
    List<Instruction> of(Instruction instruction) throws StepFailure {
        return listed(resolved(whole(instruction)));
    }

    /** A label that has all the step's words, or all after its verb, is meant whole: "Choose white on black". */
    private Instruction whole(Instruction instruction) {
        StepAction action = instruction.action();
        int start = action.text().indexOf(action.target());
        if (instruction.exact() || instruction.commands() || start <= 0) {
            return instruction;
        }
        return Stream.of(action.text(), action.text().substring(start))
                .filter(words -> !Words.same(words, action.target()))
                .filter(words -> actor.view().usable().anyMatch(control -> Words.same(control.label(), words)))
                .findFirst()
                .map(instruction.with(action.anywhere())::about)
                .orElse(instruction);
    }

    /** The "it" of "Turn it off" is the switch that was set last, and that of "Open it" the row that was named last. */
    private Instruction resolved(Instruction instruction) {
        StepAction action = instruction.action();
        boolean refers = Vocabulary.PRONOUN.occursIn(action.text()) || action.polarity() != Polarity.NONE;
        if (!action.target().isBlank() || !refers || instruction.commands()) {
            return instruction;
        }
        return actor.trace().transitions().stream()
                .flatMap(made -> action.polarity() == Polarity.NONE
                        ? Stream.ofNullable(made.move().action().value())
                                .filter(typed -> made.kind() == ActionKind.INPUT
                                        && actor.view().rows().stream().anyMatch(row -> Words.same(row.label(), typed)))
                        : Stream.of(made.label()).filter(label -> made.tapped(Control.Role.TOGGLE)))
                .reduce((first, second) -> second)
                .map(instruction::about)
                .orElse(instruction);
    }

    /** "Turn off A and B" and "Select A, B and C" are about several controls, unless one has that whole name. */
    private List<Instruction> listed(Instruction instruction) throws StepFailure {
        StepAction action = instruction.action();
        List<Instruction> parts = LIST_JOINT
                .splitAsStream(action.target())
                .map(instruction::about)
                .toList();
        boolean mayBeList = parts.size() > 1
                && !instruction.exact()
                && !instruction.quotes(action.target())
                && (action.polarity() != Polarity.NONE
                        || action.target().contains(",")
                        || action.verbWord().equals("select"));
        if (!mayBeList || locator.inSight(instruction, actor.view(), actor.trace())) {
            return List.of(instruction);
        }
        boolean several = parts.stream().allMatch(part -> locator.inSight(part, actor.view(), actor.trace()))
                || new ControlSearch(actor, new ControlFinder(locator.similarity(), instruction), locator.navigator())
                        .search()
                        .isEmpty();
        return several ? parts : List.of(instruction);
    }
}
