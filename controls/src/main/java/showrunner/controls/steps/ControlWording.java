package showrunner.controls.steps;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Fit;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Columns;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** The ways in which an instruction's words can name a control. */
final class ControlWording {
    private final Instruction instruction;
    private final StepAction action;
    private final ControlScope scope;
    private final TextSimilarity similarity;
    private final List<String> names;

    ControlWording(Instruction instruction, ControlScope scope, TextSimilarity similarity) {
        this.instruction = instruction;
        this.action = instruction.action();
        this.scope = scope;
        this.similarity = similarity;
        List<String> all = instruction.exact()
                ? List.of(action.target())
                : instruction.commands() ? action.commandNames() : action.targetNames();
        this.names = all.stream().filter(name -> !name.isBlank()).toList();
    }

    String wanted() {
        return names.isEmpty() ? action.text() : names.get(0);
    }

    boolean isCalled(String label) {
        return fits(label, Fit.EQUIVALENT);
    }

    /** From the most literal reading to the least. The first that any control passes decides. */
    List<Predicate<Control>> readings(View view, Trace trace) {
        return instruction.exact() ? exactTests(view) : tests(view, trace);
    }

    private List<Predicate<Control>> exactTests(View view) {
        String name = action.target();
        return List.of(
                control -> control.label().equals(name),
                control -> Words.same(control.label(), name),
                control -> Words.same(ScreenLayout.name(control, view), name),
                control -> control.id().equals(name));
    }

    private List<Predicate<Control>> tests(View view, Trace trace) {
        boolean quoted = instruction.quotes(action.target()) && !instruction.commands();
        boolean gives = action.verb() == ActionKind.INPUT;
        boolean applies = action.verbWord().equals("apply") && similarity.mentions(view.name(), action.target());
        Optional<Control> save = action.saves() || applies ? ScreenLayout.saveButton(view) : Optional.empty();
        Optional<String> former = gives ? action.formerValue() : Optional.empty();
        Predicate<Control> field = control -> gives && control.role() == Control.Role.FIELD;
        return List.of(
                field.and(control -> fits(ScreenLayout.name(control, view), Fit.EQUIVALENT)),
                field.and(
                        control -> fits(Vocabulary.PROMPTING.after(ScreenLayout.name(control, view)), Fit.EQUIVALENT)),
                field.and(control ->
                        Vocabulary.SEARCHING.is(action.verbWord()) && fits(ScreenLayout.name(control, view), Fit.MORE)),
                control -> gives && isOption(control),
                control -> fits(label(control), Fit.SAME),
                control -> fits(label(control), Fit.EQUIVALENT) && !isTitle(control),
                control -> fits(ScreenLayout.name(control, view), Fit.EQUIVALENT) && !isTitle(control),
                control -> Columns.heading(control, view)
                        .filter(heading -> fits(control.label() + " " + heading, Fit.EQUIVALENT))
                        .isPresent(),
                control -> control.label().isBlank() && fits(Words.ofId(control.id()), Fit.SAME),
                control -> isRow(control) && control.texts().stream().anyMatch(text -> fits(text, Fit.SAME)),
                control -> instruction.commands() && isPartOfClause(control),
                control -> instruction.commands() && isVerb(control, view) && actsOnObject(view, trace),
                control -> isFoldingCard(control, view),
                control -> save.equals(Optional.of(control)),
                field.and(control -> fits(ScreenLayout.name(control, view), Fit.MORE)),
                control -> !quoted && !isTitle(control) && fits(ScreenLayout.name(control, view), Fit.MORE),
                // In a longer label, "about" counts as no word.
                control -> !quoted
                        && Words.same(action.target(), "about")
                        && Words.plain(control.label()).startsWith("about "),
                control -> (control.label().isBlank() || !control.value().isEmpty() || field.test(control))
                        && !idRepeatsLabel(control)
                        && fits(ScreenLayout.idWords(control), Fit.MORE),
                control -> gives
                        && Vocabulary.SEARCHING.is(action.verbWord())
                        && control.role() == Control.Role.BUTTON
                        && fits(ScreenLayout.idWords(control), Fit.SAME),
                field.and(control -> !quoted && fits(control.label(), Fit.FEWER)),
                field.and(control -> (Vocabulary.SEARCHING.is(action.verbWord())
                                || (!quoted && Vocabulary.SEARCHING.is(action.target())))
                        && Vocabulary.SEARCHING.occursIn(ScreenLayout.name(control, view))),
                control -> gives && showsNamedTime(control),
                control -> former.filter(value -> Words.same(value, control.value()))
                        .isPresent(),
                control -> isMenu() && ScreenLayout.isMenuButton(control) && ownsRow(control, view),
                control -> (isMenu() || isCalled("drawer")) && ScreenLayout.isDrawerButton(control, view),
                control -> (action.target().equals("+") || Vocabulary.PLUS.is(action.target())) && adds(control));
    }

    /** The "7:30" of "Change the 7:30 reminder to 8:10". */
    private boolean showsNamedTime(Control control) {
        return WrittenDates.sameTime(action.target().replaceFirst(" \\p{Ll}{3,}$", ""), control.label())
                && WrittenDates.time(Objects.requireNonNullElse(action.value(), ""))
                        .isPresent();
    }

    /** The other words of such an id only say where the field is: "Title", with the id note_title, is not the note. */
    private boolean idRepeatsLabel(Control control) {
        return control.role() == Control.Role.FIELD
                && !control.label().isBlank()
                && Words.holds(ScreenLayout.idWords(control), control.label())
                && !Words.holds(action.target(), control.label());
    }

    private boolean fits(String label, Fit least) {
        return !label.isBlank()
                && names.stream().anyMatch(name -> similarity.fit(name, label).atLeast(least));
    }

    private static String label(Control control) {
        return ScreenLayout.isUp(control) ? "Navigate up" : control.label().replaceFirst("(?<=\\S) ?\\([^)]*\\)$", "");
    }

    /** "The refueling" is not the tab "Refuelings" that is showing, nor a title that a bar reports as a button. */
    private boolean isTitle(Control control) {
        return control.role() == Control.Role.TAB
                ? control.has(Node.Flag.SELECTED) && !Vocabulary.TAB.occursIn(action.text())
                : control.role() == Control.Role.BUTTON && control.id().isEmpty() && !control.has(Node.Flag.ENABLED);
    }

    private static boolean isRow(Control control) {
        return control.role() == Control.Role.ITEM || control.role() == Control.Role.TOGGLE;
    }

    private boolean isMenu() {
        return Vocabulary.MENU.is(action.target()) || (!instruction.commands() && Words.holds(action.target(), "menu"));
    }

    private boolean ownsRow(Control control, View view) {
        return !scope.name().isEmpty() || view.rowOf(control).isEmpty();
    }

    /** A control that names the setting and its value at once: "Sort by title". A value such as "#" or "A" counts as no word. */
    boolean isOption(Control control) {
        return action.value() != null
                && !action.value().isBlank()
                && control.role() != Control.Role.FIELD
                && !similarity.fit(action.target(), control.label()).atLeast(Fit.EQUIVALENT)
                && similarity
                        .fit(action.target() + " " + action.value(), control.label())
                        .atLeast(Fit.EQUIVALENT);
    }

    /** "Mark all as played", for "Mark all episodes as played". */
    private boolean isPartOfClause(Control control) {
        return Words.plain(control.label()).startsWith(action.verbWord() + " ")
                && similarity.fit(action.text(), control.label()) == Fit.FEWER;
    }

    private boolean isVerb(Control control, View view) {
        String verb = action.creates() && !Vocabulary.ADD.is(action.verbWord()) ? "add" : action.verbWord();
        String name = ScreenLayout.name(control, view);
        // In the named item's own row or menu, "Delete download" is how that item is deleted.
        boolean ofItem = action.verbIsLabel()
                && scope.name().equals(action.target())
                && (ScreenLayout.isMenu(view)
                        || view.rowOf(control)
                                .filter(row -> scope.isCalled(row.label()))
                                .isPresent());
        return control.role() != Control.Role.FIELD
                && (similarity.fit(verb, name).atLeast(Fit.EQUIVALENT)
                        || (ofItem && Words.plain(name).startsWith(verb + " ") && !Vocabulary.ALL.occursIn(name))
                        || (action.creates()
                                && (name.equals("+") || (Vocabulary.ADDING.covers(name) && adds(control)))));
    }

    /** The arrow that says "Expand" is often only a picture on a card, which takes the touch as a whole. */
    private boolean isFoldingCard(Control control, View view) {
        boolean meant = !scope.name().isEmpty()
                || (action.target().matches("\\p{Ll}+") && mentions(view, action.target()))
                || Cards.words(control, view).anyMatch(this::isCalled);
        return instruction.folds()
                && meant
                && control.texts().stream().anyMatch(text -> Words.same(text, action.verbWord()));
    }

    private static boolean adds(Control control) {
        return control.role() == Control.Role.BUTTON
                && (control.label().isBlank()
                        ? Vocabulary.ADD.occursIn(Words.ofId(control.id()))
                                || Vocabulary.PLUS.occursIn(Words.ofId(control.id()))
                        : Vocabulary.ADD.begins(control.label()));
    }

    /** A bare "Clear" clears the queue only where the queue is what the screen is about. */
    private boolean actsOnObject(View view, Trace trace) {
        String verb = action.verbWord();
        String object = action.verbIsLabel() ? action.target() : action.target().replaceFirst("^\\S+ ?", "");
        boolean dialog = view.overlay() && !ScreenLayout.isMenu(view);
        boolean matters = dialog || Vocabulary.DESTRUCTIVE.is(verb) || action.creates();
        if (object.isBlank()
                || Vocabulary.PRONOUN.ends(action.text())
                || object.equals(scope.name())
                || !matters
                || action.saves()) {
            return true;
        }
        int page = trace.latest(trace.size(), earlier -> !earlier.before().overlay());
        return mentions(view, object)
                || (view.overlay()
                        && !dialog
                        && page >= 0
                        && mentions(trace.get(page).before(), object));
    }

    private boolean mentions(View view, String thing) {
        return ScreenLayout.mentions(view, thing, similarity);
    }
}
