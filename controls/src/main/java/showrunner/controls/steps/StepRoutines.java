package showrunner.controls.steps;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.Routine;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Gestures;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Navigator;
import showrunner.controls.widgets.DateEntry;
import showrunner.controls.widgets.TimeEntry;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Gives the routine that carries out an instruction. */
public final class StepRoutines {

    private final TextSimilarity similarity;
    private final Navigator navigator;
    private final ControlDescription locator;

    public StepRoutines(TextSimilarity similarity, Navigator navigator) {
        this.similarity = similarity;
        this.navigator = navigator;
        this.locator = new ControlDescription(similarity, navigator);
    }

    public Routine of(Instruction instruction) {
        return actor -> perform(instruction, actor);
    }

    /** A step's instructions, without the form that they would open if the screen already has its field. */
    public List<Instruction> fitted(List<Instruction> step, View view) {
        return new FieldOfThing(view, similarity).using(step);
    }

    /** The sub-step as an instruction, if it has one of the {@link ExactSteps} forms and its control is in sight. */
    public Optional<Instruction> exactly(String subStep, View view) {
        return ExactSteps.read(subStep)
                .filter(instruction -> instruction.action().target().isEmpty()
                        || locator.inSight(instruction, view, Trace.EMPTY)
                        || (instruction.action().verb() == ActionKind.INPUT
                                && (DateEntry.showing(view) || TimeEntry.showing(view))));
    }

    /** The harmless taps of a route that lead from the view to the goal's control; empty if the route has none such. */
    public List<Instruction> wayTo(Instruction goal, List<Instruction> route, View view) {
        var finder = new ControlFinder(similarity, goal);
        int end = IntStream.range(0, route.size())
                .filter(i -> finder.isCalled(route.get(i).action().controlWords()))
                .findFirst()
                .orElse(0);
        int start = IntStream.range(0, end)
                .filter(i -> locator.inSight(route.get(i), view, Trace.EMPTY))
                .max()
                .orElse(end);
        List<Instruction> way = route.subList(start, end);
        boolean harmless = way.stream()
                .map(Instruction::action)
                .allMatch(action -> action.verb() == ActionKind.TAP
                        && action.polarity() == Polarity.NONE
                        && Goal.of(action).manner() != Goal.Manner.COMMAND
                        && !Vocabulary.RISKY.begins(action.target())
                        && !Vocabulary.COMMIT.is(action.target())
                        && !Vocabulary.AGREE.is(action.target()));
        return harmless && !ScreenLayout.isForm(view) ? way : List.of();
    }

    /** The moves by which the app map leads from the view to a control whose label the step has; empty if unknown. */
    public List<String> knownPath(String step, View view) {
        Predicate<String> named = label -> label.length() > 2 && Words.holds(step, label);
        return view.usable().map(Control::label).anyMatch(named)
                ? List.of()
                : navigator
                        .path(
                                view,
                                place -> place.controls().stream()
                                        .map(ControlRef::label)
                                        .anyMatch(named),
                                way -> true)
                        .stream()
                        .map(way -> way.move().sentence())
                        .toList();
    }

    private void perform(Instruction instruction, Actor actor) throws StepFailure {
        StepAction action = instruction.action();
        StepAction inApp = instruction.inApp();
        if (inApp != null && meansControl(instruction.with(inApp), actor)) {
            perform(instruction.with(inApp), actor);
            return;
        }
        Optional<Control> answer = AnswerButton.of(instruction, actor.view());
        if (answer.isPresent()) {
            actor.tap(answer.get());
            return;
        }
        switch (action.verb()) {
            case TAP, LONG_TAP, DOUBLE_TAP -> touch(instruction, actor);
            case INPUT -> new ValueEntry(actor, instruction, locator).enter();
            case BACK -> new Leaving(actor, instruction, locator).goBack();
            case SCROLL -> scroll(instruction, actor);
            case SWIPE -> swipe(instruction, actor);
            case LAUNCH -> launch(instruction, actor);
            case ENTER -> enter(action, actor);
            case LANDSCAPE, PORTRAIT -> rotate(action, actor);
            default -> actor.make(Gestures.of(action.verb(), action, actor.view()));
        }
    }

    /** "Rotate it back" undoes the last turn, also in an app that has kept to its own way up. */
    private static void rotate(StepAction action, Actor actor) throws StepFailure {
        actor.make(actor.trace().transitions().stream()
                .map(Transition::kind)
                .filter(kind -> kind == ActionKind.LANDSCAPE || kind == ActionKind.PORTRAIT)
                .reduce((first, second) -> second)
                .filter(last -> !Vocabulary.ORIENTATION.occursIn(action.text()))
                .map(last -> Moves.of(last == ActionKind.LANDSCAPE ? ActionKind.PORTRAIT : ActionKind.LANDSCAPE))
                .orElseGet(() -> Gestures.of(action.verb(), action, actor.view())));
    }

    /** "Tap Return" means the app's own button of that name, where it has one. */
    private static void enter(StepAction action, Actor actor) throws StepFailure {
        View view = actor.view();
        String name = action.text().replaceFirst("^\\S+ (?:the )?", "").replaceFirst(" button$", "");
        actor.make(view.usable()
                .filter(control -> control.role() == Control.Role.BUTTON && Words.same(control.label(), name))
                .findFirst()
                .map(button -> Moves.tap(button, view))
                .orElseGet(() -> Moves.of(ActionKind.ENTER)));
    }

    private void touch(Instruction instruction, Actor actor) throws StepFailure {
        StepAction action = instruction.action();
        View view = actor.view();
        boolean picks = (WrittenDates.date(action.target(), "").isPresent() && DateEntry.showing(view))
                || (WrittenDates.time(action.target()).isPresent() && TimeEntry.showing(view));
        if (picks) {
            perform(
                    instruction.with(
                            InstructionReader.action(ActionKind.INPUT, "", action.target(), "", "set", action.text())),
                    actor);
        } else if (action.alternatives().contains(ActionKind.LAUNCH)
                && namesApp(action.target(), actor)
                && !locator.inSight(instruction, view, actor.trace())) {
            actor.make(Moves.of(ActionKind.LAUNCH));
        } else {
            for (Instruction each : new TouchTargets(actor, locator).of(instruction)) {
                new Touching(actor, each, locator).touch();
            }
        }
    }

    /** Words written as a label mean a control. Others do in the app's settings, and where the screen has one of that name. */
    private boolean meansControl(Instruction inApp, Actor actor) throws StepFailure {
        String target = inApp.action().target();
        boolean looks = Words.plain(target).matches(".*\\b(?:dark|night|light|font|text)\\b.*");
        if ((target.matches("\\p{Lu}\\p{Ll}+ .*") && !Words.holds(target, "airplane"))
                || (looks && similarity.mentions(actor.view().name(), "settings"))) {
            return true;
        }
        boolean settings = actor.view().withRole(Control.Role.TOGGLE).findAny().isPresent();
        return locator.inSight(inApp, actor.view(), actor.trace())
                || (settings
                        && new ControlSearch(actor, new ControlFinder(similarity, inApp), navigator)
                                .onThisScreen()
                                .isPresent());
    }

    /** "Open App" taps the row "App", and a name that is not this app's never launches it. */
    private void launch(Instruction instruction, Actor actor) throws StepFailure {
        StepAction action = instruction.action();
        String name = action.target().isBlank() ? action.text().replaceFirst("^\\S+ (?:to )?", "") : action.target();
        boolean listed =
                !instruction.exact() && actor.view().usable().anyMatch(control -> Words.same(control.label(), name));
        boolean other = !action.target().isBlank() && !action.verbWord().equals("launch") && !namesApp(name, actor);
        if (listed || other) {
            Instruction tap = instruction.with(
                    InstructionReader.action(ActionKind.TAP, name, null, "", action.verbWord(), action.text()));
            new Touching(actor, listed ? instruction.on(ActionKind.TAP, name) : tap, locator).touch();
        } else {
            actor.make(Moves.of(ActionKind.LAUNCH));
        }
    }

    private static boolean namesApp(String name, Actor actor) {
        View first =
                actor.trace().size() == 0 ? actor.view() : actor.trace().get(0).before();
        String letters = Words.plain(name).replace(" ", "");
        return List.of(first.screen()
                        .app()
                        .toLowerCase(Locale.ROOT)
                        .replace("_", "")
                        .split("\\."))
                .contains(letters);
    }

    private void scroll(Instruction instruction, Actor actor) throws StepFailure {
        StepAction action = instruction.action();
        Direction direction = Gestures.direction(action, Direction.DOWN);
        if (!instruction.exact() && Vocabulary.END.occursIn(Words.unquoted(action.text()))) {
            Scrolling.toEnd(direction, actor);
        } else if (!action.target().isBlank() && Words.plain(action.text()).matches(".* (?:to|until) .*")) {
            if (!actor.view().shows(action.target())) {
                new ControlSearch(actor, new ControlFinder(similarity, instruction), navigator).closeGreetings();
            }
            Scrolling.toWords(action.target(), direction, actor);
        } else {
            actor.make(Moves.scroll(direction, actor.view().mainList().orElse(null), actor.view()));
        }
    }

    private void swipe(Instruction instruction, Actor actor) throws StepFailure {
        StepAction action = instruction.action();
        boolean anywhere = action.target().isBlank()
                || (!instruction.exact() && Words.holds(action.text().replace(" the ", " "), "to " + action.target()))
                || (!instruction.exact()
                        && Vocabulary.CONTAINER.is(action.target().replaceFirst("^(?:next|previous) ", "")));
        Optional<Control> text = actor.view()
                .withRole(Control.Role.TEXT)
                .filter(control -> Words.same(control.label(), action.target()))
                .findFirst();
        Control target = anywhere ? null : text.isPresent() ? text.get() : locator.locate(instruction, actor);
        actor.make(Moves.swipe(
                Gestures.direction(
                        action, Vocabulary.PREVIOUS.begins(action.target()) ? Direction.RIGHT : Direction.LEFT),
                target,
                actor.view()));
    }
}
