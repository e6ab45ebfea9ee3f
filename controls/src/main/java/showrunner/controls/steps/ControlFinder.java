package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Finds the control that an instruction names among those in sight. It takes words literally and never guesses. */
final class ControlFinder {

    private final TextSimilarity similarity;
    private final Instruction instruction;
    private final StepAction action;
    private final Goal goal;
    private final ControlScope scope;
    private final ControlChoice choice;
    private final ControlWording wording;

    ControlFinder(TextSimilarity similarity, Instruction instruction) {
        this.similarity = similarity;
        this.instruction = instruction;
        this.action = instruction.action();
        this.goal = Goal.of(action);
        this.scope = ControlScope.of(instruction, similarity);
        this.choice = new ControlChoice(instruction, similarity);
        this.wording = new ControlWording(instruction, scope, similarity);
    }

    Goal goal() {
        return goal;
    }

    /** The row, section or place that holds the control, or empty. */
    String scope() {
        return scope.name();
    }

    boolean commands() {
        return instruction.commands();
    }

    String wanted() {
        return wording.wanted();
    }

    boolean isCalled(String label) {
        return wording.isCalled(label);
    }

    boolean isOption(Control control) {
        return wording.isOption(control);
    }

    /** Whether the screen is the one that is named. The list "Notes" and the page "Note" are two. */
    boolean isScreen(View view) {
        String wanted = Words.plain(action.target());
        String title = Words.plain(view.name());
        return isCalled(view.name()) && !wanted.equals(title + "s") && !title.equals(wanted + "s");
    }

    /** A finder for the control that the scope names. */
    ControlFinder ofScope() {
        return new ControlFinder(similarity, instruction.on(ActionKind.TAP, scope()));
    }

    /**
     * The control, which may be disabled.
     *
     * @throws StepFailure if the words fit several alike
     */
    Optional<Control> find(View view, Trace trace) throws StepFailure {
        List<Control> placed = ScreenLayout.operable(view)
                .filter(this::suits)
                .filter(control -> scope.holds(control, view, trace))
                .toList();
        for (Predicate<Control> test : wording.readings(view, trace)) {
            List<Control> found = placed.stream().filter(test).toList();
            if (!found.isEmpty()) {
                return Optional.of(choice.among(found, view));
            }
        }
        return instruction.exact()
                ? Optional.empty()
                : unnamedRow(view).or(() -> byPart(view)).or(() -> choice.onlyOfItsKind(view));
    }

    /** The one control that a part of a {@link CompoundName} names. */
    private Optional<Control> byPart(View view) {
        Optional<CompoundName> chosen = CompoundName.chosen(instruction);
        Optional<CompoundName> object =
                CompoundName.of(instruction).filter(name -> commands() && mentions(view, name.kind()));
        Optional<CompoundName> named = CompoundName.of(instruction)
                .filter(name -> !commands() && action.polarity() == Polarity.NONE && chosen.isEmpty())
                .map(name -> name.withKindOf(view, similarity));
        Optional<CompoundName> switched =
                CompoundName.of(instruction).filter(name -> action.polarity() != Polarity.NONE);
        List<Control> found = ScreenLayout.operable(view)
                .filter(control -> named.filter(name -> name.isRow(control, view)
                                        || (!instruction.folds() && name.isCardTitle(control, view)))
                                .isPresent()
                        || switched.filter(name -> name.isSwitchOfRow(control, view))
                                .isPresent()
                        || chosen.filter(name ->
                                        name.isSetting(control, view, similarity) || name.isOption(control, view))
                                .isPresent()
                        || object.filter(name -> name.isCommandBeside(action.verbWord(), control, view))
                                .isPresent())
                .map(control -> named.isPresent() ? opener(control, view) : control)
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** A title that takes touches of its own often edits itself. It is the rest of its card that opens the thing. */
    private static Control opener(Control title, View view) {
        return Cards.around(title, view)
                .filter(card ->
                        title.role() == Control.Role.BUTTON && !card.label().isBlank())
                .orElse(title);
    }

    private boolean suits(Control control) {
        boolean all = Vocabulary.ALL.occursIn(Words.unquoted(action.text()));
        return (!commands() || !all || Vocabulary.ALL.occursIn(control.label()))
                && (control.role() != Control.Role.FIELD
                        || (action.polarity() == Polarity.NONE && !(commands() && action.creates())));
    }

    boolean mentions(View view, String thing) {
        return ScreenLayout.mentions(view, thing, similarity);
    }

    private Optional<Control> unnamedRow(View view) {
        boolean boxesInRows = view.withRole(Control.Role.TOGGLE)
                .allMatch(box -> view.rowOf(box).isPresent());
        boolean ticksRow = goal.position() != null && boxesInRows;
        return commands() || action.verb() == ActionKind.INPUT || (action.polarity() != Polarity.NONE && !ticksRow)
                ? Optional.empty()
                : row(view);
    }

    Optional<Control> row(View view) {
        return choice.row(view);
    }
}
