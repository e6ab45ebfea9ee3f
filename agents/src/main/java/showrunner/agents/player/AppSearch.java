package showrunner.agents.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import showrunner.controls.guard.AvoidList;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Looks for a control on other screens: those we came through, those on the app map, and last the app's tabs. */
final class AppSearch {
    private static final int MOST_BACKS = 5;

    /** Another screen is worth the walk only for the whole of a goal's words, not for its verb alone. */
    private static final double WORTH_THE_WALK = 0.85;

    private final ControlMatcher matcher;
    private final Navigator navigator;
    private final AvoidList avoid;

    AppSearch(ControlMatcher matcher, Navigator navigator, AvoidList avoid) {
        this.matcher = matcher;
        this.navigator = navigator;
        this.avoid = avoid;
    }

    /** "Go to Settings", when Settings or the way to it is known to lie behind us: no need to search this screen first. */
    Optional<Move> straightThere(Goal goal, Attempt attempt) {
        boolean place = goal.manner() == Goal.Manner.GO
                && Words.quoted(goal.action().text()).isEmpty();
        boolean behind = place
                && ancestors(attempt).stream()
                        .anyMatch(view -> fits(goal, view.name())
                                || view.usable().anyMatch(control -> fits(goal, control.label()))
                                || (!goal.item().isEmpty()
                                        && view.usable()
                                                .anyMatch(control -> matcher.score(goal.item(), control.label())
                                                        >= WORTH_THE_WALK)));
        return behind ? back(attempt) : Optional.empty();
    }

    Optional<Move> next(Goal goal, Attempt attempt) {
        View view = attempt.view();
        Optional<Move> mapped =
                path(goal, view, way -> !way.from().equals(view.id()) || !attempt.tried(way.move())).stream()
                        .findFirst()
                        .flatMap(way -> Moves.again(way.move(), view));
        if (mapped.isPresent()) {
            return mapped;
        }
        // A row that was opened in vain is left again, so that its other ways can be tried.
        boolean strayed = !attempt.transitions().isEmpty()
                && ancestors(attempt).stream()
                        .anyMatch(earlier -> earlier.id()
                                .equals(attempt.transitions().get(0).before().id()));
        if (!attempt.subStep().roaming()) {
            return strayed ? back(attempt) : Optional.empty();
        }
        return entrance(attempt).or(() -> ancestors(attempt).isEmpty() ? Optional.empty() : back(attempt));
    }

    List<Navigator.Way> path(Goal goal, View from, Predicate<Navigator.Way> usable) {
        // A command for "it" or "the podcast" would find another subject on another screen.
        boolean portable = goal.manner() != Goal.Manner.COMMAND
                || Words.plain(goal.wanted()).contains(" ");
        return navigator.path(
                from,
                place -> goal.named()
                        ? place.controls().stream().anyMatch(control -> Words.same(control.label(), goal.item()))
                        : portable
                                && ((goal.manner() == Goal.Manner.GO && fits(goal, place.name()))
                                        || place.controls().stream().anyMatch(control -> fits(goal, control.label()))),
                usable);
    }

    /** A tab, or a button that leads on, as past a welcome page. */
    private Optional<Move> entrance(Attempt attempt) {
        View view = attempt.view();
        return view.usable()
                .filter(control -> !control.has(Node.Flag.SELECTED) && !avoid.forbids(control))
                .filter(control -> control.role() == Control.Role.TAB
                        || (control.role() == Control.Role.BUTTON && Vocabulary.ONWARD.is(control.label())))
                .filter(control -> control.role() != Control.Role.TAB
                        || attempt.transitions().stream()
                                .noneMatch(transition -> transition.label().equals(control.label())))
                .map(control -> Moves.tap(control, view))
                .filter(move -> attempt.transitions().stream()
                        .noneMatch(transition -> transition.move().equals(move) && !transition.changed()))
                .findFirst();
    }

    private boolean fits(Goal goal, String label) {
        return matcher.score(goal.wanted(), label) >= WORTH_THE_WALK;
    }

    private static Optional<Move> back(Attempt attempt) {
        long backs = attempt.transitions().stream()
                .filter(transition -> transition.kind() == ActionKind.BACK
                        && !transition.before().overlay())
                .count();
        return backs < MOST_BACKS ? Optional.of(Moves.of(ActionKind.BACK)) : Optional.empty();
    }

    /** The screens that Back would lead through, as far as the trace tells. */
    private static List<View> ancestors(Attempt attempt) {
        List<View> stack = new ArrayList<>();
        for (Transition transition : attempt.trace().transitions()) {
            String here = transition.after().id();
            if (transition.kind() == ActionKind.RESTART) {
                stack.clear();
            } else if (transition.tapped(Control.Role.TAB)
                    || transition.before().id().equals(here)) {
                continue;
            } else if (!transition.before().overlay()
                    && transition.kind() != ActionKind.BACK
                    && !Vocabulary.UP.is(transition.label())) {
                stack.add(transition.before());
            }
            IntStream.range(0, stack.size())
                    .filter(i -> stack.get(i).id().equals(here)
                            && !transition.after().overlay())
                    .findFirst()
                    .ifPresent(i -> stack.subList(i, stack.size()).clear());
        }
        return stack;
    }
}
