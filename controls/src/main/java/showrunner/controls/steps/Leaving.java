package showrunner.controls.steps;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Leaves a screen, a dialog or the keyboard, and finds the way back to a screen that lies behind. */
final class Leaving {
    private static final int MOST_MODES = 2;

    private final Actor actor;
    private final Instruction instruction;
    private final StepAction action;
    private final ControlFinder finder;
    private final ControlDescription locator;
    private final TextSimilarity similarity;

    Leaving(Actor actor, Instruction instruction, ControlDescription locator) {
        this.actor = actor;
        this.instruction = instruction;
        this.action = instruction.action();
        this.locator = locator;
        this.similarity = locator.similarity();
        this.finder = new ControlFinder(similarity, instruction);
    }

    /** "Go back to A", "Close the dialog". */
    void goBack() throws StepFailure {
        View view = actor.view();
        String place = action.target();
        if (place.isBlank() || Vocabulary.UP.is(place) || Vocabulary.PREVIOUS.occursIn(place)) {
            actor.make(Moves.of(ActionKind.BACK));
        } else if (Words.holds(place, "keyboard")) {
            if (view.screen().keyboard().area() > 0) {
                actor.make(Moves.of(ActionKind.BACK));
            }
        } else if (Words.holds(action.text(), "to")) {
            returnTo(place);
        } else if (view.overlay() && (Vocabulary.OVERLAY.occursIn(place) || similarity.mentions(view.name(), place))) {
            dismiss();
        } else if (!view.overlay()
                && !Vocabulary.OVERLAY.occursIn(place)
                && (Vocabulary.CONTAINER.is(place)
                        || similarity.mentions(view.name() + " " + view.screen().activity(), place))) {
            actor.make(Moves.of(ActionKind.BACK));
        } else {
            throw new StepFailure("There is no " + Words.quote(place) + " to leave.");
        }
    }

    private void returnTo(String place) throws StepFailure {
        boolean first = Vocabulary.FIRST_SCREEN.is(place);
        List<View> stack = screensBehind(first);
        View view = actor.view();
        Optional<Control> tab = view.usable()
                .filter(control ->
                        control.role() == Control.Role.TAB || (control.role() == Control.Role.BUTTON && !first))
                .filter(control -> finder.isCalled(control.label()) && !control.has(Node.Flag.SELECTED))
                .findFirst();
        if (!view.overlay()
                && (finder.isScreen(view)
                        || (stack.isEmpty() && tab.isEmpty() && (first || finder.mentions(view, place))))) {
            return;
        }
        OptionalInt depth = Stream.<Predicate<View>>of(
                        earlier -> first ? earlier.equals(stack.get(0)) : finder.isScreen(earlier),
                        earlier -> tab.isEmpty() && finder.mentions(earlier, place))
                .flatMapToInt(test -> IntStream.rangeClosed(1, stack.size())
                        .filter(backs -> test.test(stack.get(stack.size() - backs))))
                .findFirst();
        if (depth.isEmpty() && tab.isPresent()) {
            actor.tap(tab.get());
            return;
        }
        if (!first && choseInDrawer(place)) {
            return;
        }
        if (depth.isEmpty() && !first && !view.overlay() && !ScreenLayout.isForm(view)) {
            // After a restart, "back to Settings" lies ahead.
            actor.tap(locator.locate(instruction.on(ActionKind.TAP, place), actor));
            return;
        }
        int backs = depth.orElseThrow(
                () -> new StepFailure("No screen like " + Words.quote(place) + " lies behind this one."));
        for (int i = view.overlay() ? -1 : 0; i < backs; i++) {
            stepBack();
        }
        // Back may only have left a mode of the screen in front, such as a preview, which the trace does not show.
        View known = stack.get(stack.size() - backs);
        String goal = known.screen().activity();
        for (int i = 0;
                !actor.view().overlay() && !actor.view().screen().activity().equals(goal);
                i++) {
            if (i == MOST_MODES
                    || !actor.view().screen().activity().equals(view.screen().activity())) {
                throw new StepFailure("Back did not lead to " + Words.quote(place) + ".");
            }
            stepBack();
        }
        View now = actor.view();
        // The pages of one activity are told apart by what they show.
        boolean there = now.overlay()
                || !goal.equals(view.screen().activity())
                || now.id().equals(known.id())
                || now.name().equals(known.name())
                || (first ? !now.id().equals(view.id()) : finder.mentions(now, place));
        if (!there) {
            throw new StepFailure("Back did not lead to " + Words.quote(place) + ".");
        }
    }

    /** The pages of a drawer replace each other, so Back on one of them may leave the app. */
    private boolean choseInDrawer(String place) throws StepFailure {
        Optional<Control> entry = new ControlSearch(
                        actor,
                        new ControlFinder(similarity, instruction.on(ActionKind.TAP, place)),
                        locator.navigator())
                .inDrawer();
        if (entry.isPresent()) {
            actor.tap(entry.get());
        }
        return entry.isPresent();
    }

    /** A screen of the setup counts only by its name: the first one may be a login, to which nothing leads back. */
    private List<View> screensBehind(boolean first) {
        List<View> own = ScreensBehind.of(actor.trace());
        if (first || own.stream().anyMatch(finder::isScreen)) {
            return own;
        }
        List<View> all = ScreensBehind.of(actor.sinceLaunch());
        return all.stream().anyMatch(finder::isScreen) ? all : own;
    }

    private void stepBack() throws StepFailure {
        actor.make(Moves.of(ActionKind.BACK));
        if (actor.view().overlay()
                && !Goal.of(Objects.requireNonNullElse(instruction.next(), action))
                        .confirms()) {
            throw new StepFailure("The app asks a question on the way back.");
        }
    }

    void dismiss() throws StepFailure {
        View view = actor.view();
        Optional<Control> button = ScreenLayout.isMenu(view) ? Optional.empty() : Dialogs.dismissing(view);
        actor.make(button.map(control -> Moves.tap(control, view)).orElseGet(() -> Moves.of(ActionKind.BACK)));
    }
}
