package showrunner.controls.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Fit;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Finds the control that an instruction names among those in sight. It takes words literally and never guesses. */
final class ControlFinder {
    private static final Pattern FROM = Pattern.compile("(?i) from \"?(.+?)\"? to ");
    /** The verb of the instruction that saves a form which its step has opened and filled. */
    static final String FINISH = "finish form";

    private final TextSimilarity similarity;
    private final Instruction instruction;
    private final StepAction action;
    private final Goal goal;
    private final List<String> names = new ArrayList<>();
    private final String scope;

    ControlFinder(TextSimilarity similarity, Instruction instruction) {
        this.similarity = similarity;
        this.instruction = instruction;
        this.action = instruction.action();
        this.goal = Goal.of(action);
        String target = action.target();
        boolean namesItem = action.verbIsLabel()
                && (instruction.quotes(target) || (!target.isEmpty() && Character.isUpperCase(target.charAt(0))));
        boolean onAll = Words.holds(action.scope(), "all") || Vocabulary.ICON.occursIn(action.scope());
        this.scope = instruction.exact() ? action.scope() : namesItem ? target : onAll ? "" : goal.item();
        if (commands()) {
            names.add(action.controlWords().replaceFirst("^start (?=new )", ""));
            names.add(action.text());
        } else {
            names.add(target);
            if (!instruction.exact() && action.verb() == ActionKind.TAP) {
                names.add(action.verbWord() + " " + target);
                names.add(target.replaceFirst("^list of ", ""));
                names.add(action.polarity() == Polarity.NONE || target.isBlank() ? "" : "enable " + target);
            }
        }
        names.removeIf(String::isBlank);
    }

    /** Whether the action is the Save, Done, OK or tick of a form. */
    static boolean saves(StepAction action) {
        return action.verb() == ActionKind.TAP
                && (action.verbWord().equals("save")
                        || Vocabulary.CONFIRMING.is(action.verbWord())
                        || Vocabulary.SAVING.is(action.target()));
    }

    Goal goal() {
        return goal;
    }

    /** The row, section or place that holds the control, or empty. */
    String scope() {
        return scope;
    }

    boolean commands() {
        return !instruction.exact() && goal.manner() == Goal.Manner.COMMAND;
    }

    String wanted() {
        return names.isEmpty() ? action.text() : names.get(0);
    }

    boolean isCalled(String label) {
        return fits(label, Fit.EQUIVALENT);
    }

    /** A finder for the control that the scope names. */
    ControlFinder ofScope() {
        return new ControlFinder(similarity, instruction.on(ActionKind.TAP, scope));
    }

    /**
     * The control, which may be disabled.
     *
     * @throws StepFailure if the words fit several alike
     */
    Optional<Control> find(View view, Trace trace) throws StepFailure {
        List<Control> placed = ScreenLayout.operable(view)
                .filter(this::suits)
                .filter(control -> inScope(control, view, trace))
                .toList();
        for (Predicate<Control> test : instruction.exact() ? exactTests(view) : tests(view, trace)) {
            List<Control> found = placed.stream().filter(test).toList();
            if (!found.isEmpty()) {
                return Optional.of(oneOf(found, view));
            }
        }
        return instruction.exact() ? Optional.empty() : unnamedRow(view).or(() -> byPart(view));
    }

    /** The one control that a part of a {@link CompoundName} names. */
    private Optional<Control> byPart(View view) {
        Optional<CompoundName> chosen = CompoundName.chosen(instruction);
        Optional<CompoundName> object =
                CompoundName.of(instruction).filter(name -> commands() && mentions(view, name.kind()));
        List<Control> found = ScreenLayout.operable(view)
                .filter(control ->
                        chosen.filter(name -> name.isSetting(control, view, similarity) || name.isOption(control, view))
                                        .isPresent()
                                || object.filter(name -> name.isCommandBeside(action.verbWord(), control, view))
                                        .isPresent())
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private List<Predicate<Control>> exactTests(View view) {
        String name = action.target();
        return List.of(
                control -> control.label().equals(name),
                control -> Words.same(control.label(), name),
                control -> Words.same(ScreenLayout.name(control, view), name),
                control -> control.id().equals(name));
    }

    /** From the most literal reading to the least. The first that any control passes decides. */
    private List<Predicate<Control>> tests(View view, Trace trace) {
        boolean quoted = instruction.quotes(action.target()) && !commands();
        boolean gives = action.verb() == ActionKind.INPUT;
        Optional<Control> save = saves(action) ? ScreenLayout.saveButton(view) : Optional.empty();
        Optional<String> former = gives ? formerValue(action) : Optional.empty();
        Predicate<Control> field = control -> gives && control.role() == Control.Role.FIELD;
        return List.of(
                field.and(control -> fits(ScreenLayout.name(control, view), Fit.EQUIVALENT)),
                field.and(control ->
                        Vocabulary.SEARCHING.is(action.verbWord()) && fits(ScreenLayout.name(control, view), Fit.MORE)),
                control -> gives && isOption(control),
                control -> fits(label(control), Fit.SAME),
                control -> fits(label(control), Fit.EQUIVALENT) && !isTitle(control),
                control -> fits(ScreenLayout.name(control, view), Fit.EQUIVALENT) && !isTitle(control),
                control -> control.label().isBlank() && fits(Words.ofId(control.id()), Fit.SAME),
                control -> isRow(control) && control.texts().stream().anyMatch(text -> fits(text, Fit.SAME)),
                control -> commands() && isPartOfClause(control),
                control -> commands() && isVerb(control, view) && actsOnObject(view, trace),
                control -> save.equals(Optional.of(control)),
                field.and(control -> fits(ScreenLayout.name(control, view), Fit.MORE)),
                control -> !quoted && !isTitle(control) && fits(ScreenLayout.name(control, view), Fit.MORE),
                control -> (control.label().isBlank() || !control.value().isEmpty() || field.test(control))
                        && fits(ScreenLayout.idWords(control), Fit.MORE),
                control -> gives
                        && Vocabulary.SEARCHING.is(action.verbWord())
                        && control.role() == Control.Role.BUTTON
                        && fits(ScreenLayout.idWords(control), Fit.SAME),
                field.and(control -> !quoted && fits(control.label(), Fit.FEWER)),
                control -> former.filter(value -> Words.same(value, control.value()))
                        .isPresent(),
                control -> isMenu() && ScreenLayout.isMenuButton(control) && ownsRow(control, view),
                control -> (isMenu() || isCalled("drawer")) && ScreenLayout.isDrawerButton(control),
                control -> action.target().matches("(?i)\\+|plus|fab|floating action") && adds(control));
    }

    private boolean suits(Control control) {
        boolean all = Words.holds(Words.unquoted(action.text()), "all");
        return (!commands() || !all || Words.holds(control.label(), "all"))
                && (action.polarity() == Polarity.NONE || control.role() != Control.Role.FIELD);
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
                ? control.has(Node.Flag.SELECTED) && !Words.holds(action.text(), "tab")
                : control.role() == Control.Role.BUTTON && control.id().isEmpty() && !control.has(Node.Flag.ENABLED);
    }

    private static boolean isRow(Control control) {
        return control.role() == Control.Role.ITEM || control.role() == Control.Role.TOGGLE;
    }

    private boolean isMenu() {
        return Vocabulary.MENU.is(action.target()) || Words.holds(action.target(), "menu");
    }

    private boolean ownsRow(Control control, View view) {
        return !scope.isEmpty() || view.rowOf(control).isEmpty();
    }

    /** A control that names the setting and its value at once: "Sort by title". */
    boolean isOption(Control control) {
        return action.value() != null
                && !action.value().isBlank()
                && control.role() != Control.Role.FIELD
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
        String verb =
                Words.holds(action.target(), "new") && action.verbWord().equals("start") ? "add" : action.verbWord();
        String name = ScreenLayout.name(control, view);
        // In the named item's own row or menu, "Delete download" is how that item is deleted.
        boolean ofItem = action.verbIsLabel()
                && scope.equals(action.target())
                && (ScreenLayout.isMenu(view)
                        || view.rowOf(control)
                                .filter(row -> isScope(row.label()))
                                .isPresent());
        return control.role() != Control.Role.FIELD
                && (similarity.fit(verb, name).atLeast(Fit.EQUIVALENT)
                        || (ofItem && Words.plain(name).startsWith(verb + " ") && !Words.holds(name, "all"))
                        || (Vocabulary.ADD.is(verb) && name.matches("(?i)\\+|(?:fab|add|new|create| |button)+")));
    }

    private static boolean adds(Control control) {
        return control.role() == Control.Role.BUTTON
                && (Words.plain(control.label()).matches("(?:add|new|create)\\b.*")
                        || (control.label().isBlank()
                                && Words.ofId(control.id()).matches(".*\\b(?:add|new|create|fab|plus)\\b.*")));
    }

    /** A bare "Clear" clears the queue only where the queue is what the screen is about. */
    private boolean actsOnObject(View view, Trace trace) {
        String verb = action.verbWord();
        String object = action.verbIsLabel() ? action.target() : action.target().replaceFirst("^\\S+ ?", "");
        boolean dialog = view.overlay() && !ScreenLayout.isMenu(view);
        boolean matters = dialog || Vocabulary.DESTRUCTIVE.is(verb) || Vocabulary.ADD.is(verb);
        if (object.isBlank() || object.equals(scope) || !matters || saves(action)) {
            return true;
        }
        int page = trace.latest(trace.size(), earlier -> !earlier.before().overlay());
        return mentions(view, object)
                || (view.overlay()
                        && !dialog
                        && page >= 0
                        && mentions(trace.get(page).before(), object));
    }

    /** Whether the screen speaks of the thing, other than as a place to go to. */
    boolean mentions(View view, String thing) {
        Stream<String> words = view.controls().stream()
                .filter(control -> control.role() != Control.Role.TAB || control.has(Node.Flag.SELECTED))
                .flatMap(control ->
                        Stream.concat(Stream.of(control.label(), Words.ofId(control.id())), control.texts().stream()));
        String activity = view.overlay() ? "" : view.screen().activity().replaceFirst(".*\\.", "");
        return Stream.concat(Stream.of(view.name(), Words.ofId(activity)), words)
                .anyMatch(text -> similarity.mentions(text, thing));
    }

    private boolean inScope(Control control, View view, Trace trace) {
        if (scope.isEmpty() || position(control, view) != null && !instruction.quotes(scope)) {
            return true;
        }
        Optional<Control> row = view.overlay() ? Optional.empty() : view.rowOf(control);
        Optional<Control> heading = view.heading(control);
        Stream<String> around = Stream.of(
                        Stream.of(control.label()),
                        row.map(Control::texts).orElse(control.context()).stream(),
                        heading.map(Control::label).stream())
                .flatMap(texts -> texts);
        if (around.anyMatch(this::isScope)) {
            return true;
        }
        boolean inOtherRow =
                row.filter(found -> found.index() != control.index()).isPresent();
        boolean otherSection = heading.isPresent()
                || view.controls().stream()
                        .anyMatch(other -> other.index() > control.index()
                                && view.heading(other)
                                        .filter(above -> isScope(above.label()))
                                        .isPresent());
        boolean titled = isScope(view.name());
        return !inOtherRow
                && (titled
                        || (ControlMatcher.isAbout(scope, view, trace) && (!otherSection || commands()))
                        || (!otherSection && !instruction.quotes(scope) && Character.isLowerCase(scope.charAt(0))));
    }

    private @Nullable Integer position(Control control, View view) {
        return goal.position() == null ? null : goal.positionOf(ScreenLayout.name(control, view));
    }

    private boolean isScope(String text) {
        return Words.holds(text, scope) || similarity.fit(scope, text).atLeast(Fit.EQUIVALENT);
    }

    private Control oneOf(List<Control> found, View view) throws StepFailure {
        List<Control> left = found;
        List<Predicate<Control>> preferences = List.of(
                control -> control.has(Node.Flag.ENABLED),
                control -> (control.role() == Control.Role.FIELD) == (action.verb() == ActionKind.INPUT),
                control -> action.polarity() != Polarity.NONE && control.has(Node.Flag.CHECKABLE),
                control -> control.role() == Control.Role.TAB && Words.holds(action.text(), "tab"),
                control ->
                        position(control, view) != null && view.rowOf(control).isPresent(),
                control -> view.rowOf(control)
                        .filter(row -> row.index() != control.index())
                        .isEmpty());
        for (Predicate<Control> preferred : preferences) {
            left = left.stream().anyMatch(preferred)
                    ? left.stream().filter(preferred).toList()
                    : left;
        }
        Integer position = instruction.exact() ? null : position(left.get(0), view);
        if (position != null && position < left.size()) {
            return left.get(position == Goal.LAST ? left.size() - 1 : position);
        }
        List<String> distinct = left.stream()
                .map(control -> (Words.quote(ScreenLayout.name(control, view)) + " "
                                + (view.rowOf(control).isPresent() || control.role() != Control.Role.BUTTON
                                        ? ScreenLayout.place(control, view)
                                        : ""))
                        .strip())
                .distinct()
                .toList();
        if (position != null || distinct.size() > 1 || (instruction.exact() && left.size() > 1)) {
            throw new StepFailure("It is not clear which control is meant: " + String.join(", ", distinct) + ".");
        }
        return left.get(0);
    }

    /** "The first note", or "the note" on a list of notes that has one. */
    private Optional<Control> unnamedRow(View view) {
        boolean boxesInRows = view.withRole(Control.Role.TOGGLE)
                .allMatch(box -> view.rowOf(box).isPresent());
        boolean ticksRow = goal.position() != null && boxesInRows;
        return commands() || action.verb() == ActionKind.INPUT || (action.polarity() != Polarity.NONE && !ticksRow)
                ? Optional.empty()
                : row(action.target(), view);
    }

    Optional<Control> row(String noun, View view) {
        List<Control> rows = view.rows().stream()
                .filter(row -> ScreenLayout.operable(view).anyMatch(row::equals))
                .toList();
        Integer position = goal.position();
        boolean common = Words.quoted(action.text()).isEmpty() && noun.equals(noun.toLowerCase(Locale.ROOT));
        boolean listed =
                noun.matches(".*\\b(?:item|row|entry|one|result)") || (!noun.isBlank() && mentions(view, noun));
        boolean modified = noun.contains(" ") && position == null;
        if (!common || !listed || modified || rows.isEmpty() || (position == null && rows.size() > 1)) {
            return Optional.empty();
        }
        int index = position == null ? 0 : position == Goal.LAST ? rows.size() - 1 : position;
        return index < rows.size() ? Optional.of(rows.get(index)) : Optional.empty();
    }

    /** The A of "Change it from A to B", by which a control with no caption is known. */
    static Optional<String> formerValue(StepAction action) {
        return FROM.matcher(action.text()).results().findFirst().map(found -> found.group(1));
    }
}
