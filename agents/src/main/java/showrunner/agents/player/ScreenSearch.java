package showrunner.agents.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import showrunner.controls.guard.AvoidList;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Verb;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Looks for a control that belongs to the present screen but is out of sight: down a list, in a menu, behind a row. */
final class ScreenSearch {
    static final int MOST_SCROLLS = 12;

    private static final int MOST_ROWS_OPENED = 2;

    private final ControlMatcher matcher;
    private final AvoidList avoid;

    ScreenSearch(ControlMatcher matcher, AvoidList avoid) {
        this.matcher = matcher;
        this.avoid = avoid;
    }

    /** The next move that has not been tried; empty when the screen is exhausted. */
    Optional<Move> next(Goal goal, Attempt attempt) {
        View view = attempt.view();
        if (view.overlay()) {
            return scroll(attempt).or(() -> leaveOverlay(goal, attempt));
        }
        boolean sameScreen = attempt.transitions().isEmpty()
                || attempt.transitions().get(0).before().id().equals(view.id());
        if (attempt.subStep().roaming() && sameScreen) {
            return Optional.empty();
        }
        return intoItem(goal, attempt)
                .or(() -> likelyContent(goal) ? Optional.empty() : openMenu(attempt))
                .or(() -> scroll(attempt))
                .or(() -> openMenu(attempt))
                .or(() -> intoUnnamedItem(goal, attempt));
    }

    /** A name in quotes is more often a row than a menu's entry. */
    private static boolean likelyContent(Goal goal) {
        return goal.action().verb() == Verb.INPUT
                || !Words.quoted(goal.action().text()).isEmpty();
    }

    private Optional<Move> intoItem(Goal goal, Attempt attempt) {
        if (goal.item().isEmpty()) {
            return Optional.empty();
        }
        return matcher.best(goal.calling(goal.item()), attempt.view(), attempt.trace(), ControlMatcher.SURE)
                .map(ControlMatcher.Match::control)
                .filter(control -> !control.has(Node.Flag.SELECTED))
                .flatMap(holder -> open(holder, attempt));
    }

    /** "Play the newest episode" or "Remove the podcast", on a list whose rows have no such button. */
    private Optional<Move> intoUnnamedItem(Goal goal, Attempt attempt) {
        View view = attempt.view();
        long opened = attempt.transitions().stream()
                .filter(transition -> transition.tapped(Control.Role.ITEM))
                .count();
        if (goal.manner() != Goal.Manner.COMMAND || goal.named() || opened >= MOST_ROWS_OPENED) {
            return Optional.empty();
        }
        Integer position = goal.position();
        List<Control> rows = view.withRole(Control.Role.ITEM).toList();
        Optional<Control> row = position != null
                ? ControlMatcher.rowAt(position, view)
                : lastPicked(rows, attempt.trace())
                        .or(() -> rows.size() == 1 ? Optional.of(rows.get(0)) : Optional.empty());
        return row.flatMap(found -> open(found, attempt));
    }

    /** "The podcast" is the one that the story has had to do with. */
    private static Optional<Control> lastPicked(List<Control> rows, Trace trace) {
        int index = trace.latest(
                trace.size(),
                transition -> rows.stream()
                        .anyMatch(row -> !row.label().isBlank() && row.label().equals(transition.label())));
        return rows.stream()
                .filter(row -> index >= 0 && row.label().equals(trace.get(index).label()))
                .findFirst();
    }

    /** A row's commands are in its own menu, behind a long press, or on its page. */
    private Optional<Move> open(Control holder, Attempt attempt) {
        View view = attempt.view();
        List<Move> ways = new ArrayList<>();
        view.usable()
                .filter(inside -> holder.bounds().contains(inside.bounds()) && isMenu(inside))
                .forEach(menu -> ways.add(Moves.tap(menu, view)));
        boolean row = holder.role() == Control.Role.ITEM;
        if (row && holder.has(Node.Flag.LONG_CLICKABLE)) {
            ways.add(Moves.touch(ActionKind.LONG_TAP, holder, view));
        }
        ways.add(Moves.tap(holder, view));
        if (row) {
            ways.add(Moves.touch(ActionKind.LONG_TAP, holder, view));
        }
        return ways.stream()
                .filter(move -> !attempt.tried(move) && Navigator.harmless(move))
                .filter(move -> avoid.forbidding(move.action(), view).isEmpty())
                .findFirst();
    }

    /** Down to the end, then up to the top. */
    private static Optional<Move> scroll(Attempt attempt) {
        View view = attempt.view();
        Optional<Control> list = view.mainList();
        if (list.isEmpty() || !view.overflows()) {
            return Optional.empty();
        }
        for (Direction direction : List.of(Direction.DOWN, Direction.UP)) {
            List<Transition> scrolls = attempt.transitions().stream()
                    .filter(transition -> transition.kind() == ActionKind.SCROLL
                            && transition.move().action().direction() == direction
                            && transition.before().id().equals(view.id()))
                    .toList();
            if (scrolls.size() < MOST_SCROLLS && scrolls.stream().allMatch(Transition::changed)) {
                return Optional.of(Moves.scroll(direction, list.get(), view));
            }
        }
        return Optional.empty();
    }

    private Optional<Move> openMenu(Attempt attempt) {
        View view = attempt.view();
        return view.usable()
                .filter(control -> isMenu(control) || Vocabulary.DRAWER.is(control.label()))
                .filter(control -> view.rowOf(control).isEmpty() && !avoid.forbids(control))
                .map(control -> Moves.tap(control, view))
                .filter(move -> !attempt.tried(move))
                .findFirst();
    }

    /** A menu that was opened in vain is closed. A dialog that was there before is left alone while it has a fair match. */
    private Optional<Move> leaveOverlay(Goal goal, Attempt attempt) {
        View view = attempt.view();
        boolean ours = attempt.transitions().stream()
                .anyMatch(transition -> !transition.before().overlay());
        if (!ours
                && matcher.best(goal, view, attempt.trace(), ControlMatcher.FAIR)
                        .filter(match -> View.touchable(match.control()))
                        .isPresent()) {
            return Optional.empty();
        }
        Optional<Move> button = Dialogs.dismissing(view).map(control -> Moves.tap(control, view));
        boolean backFailed = attempt.transitions().stream()
                .anyMatch(transition -> transition.kind() == ActionKind.BACK
                        && transition.before().id().equals(view.id())
                        && !transition.changed());
        return button.filter(move -> !attempt.tried(move))
                .or(() -> backFailed ? Optional.empty() : Optional.of(Moves.of(ActionKind.BACK)));
    }

    private static boolean isMenu(Control control) {
        return control.role() == Control.Role.BUTTON
                && (Vocabulary.MENU.is(control.label())
                        || Words.plain(control.label()).matches("(?:more |)(?:options|actions) for .*")
                        || Words.holds(Words.ofId(control.id()), "overflow"));
    }
}
