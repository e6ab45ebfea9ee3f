package showrunner.controls.steps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Navigator;
import showrunner.controls.widgets.Wheel;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/**
 * Brings a control into sight: down a list, in a menu, behind its row, or on a screen where it has been seen. It only
 * scrolls, opens and closes, never leaves a form or a question, and closes again what it opened in vain.
 */
final class ControlSearch {
    /** What opening and closing the menu and the drawer take. */
    private static final int FOR_MENUS = 4;

    private final Actor actor;
    private final ControlFinder finder;
    private final Navigator navigator;
    private @Nullable Control found;

    ControlSearch(Actor actor, ControlFinder finder, Navigator navigator) {
        this.actor = actor;
        this.finder = finder;
        this.navigator = navigator;
    }

    Optional<Control> search() throws StepFailure {
        if (!inSightOrByWholeName() && !pastOverlay() && !actor.view().overlay()) {
            StepAction action = finder.goal().action();
            boolean inList = !Words.holds(action.scope(), "menu")
                    && (action.verb() == ActionKind.INPUT
                            || !Words.quoted(action.text()).isEmpty());
            boolean seen = inHolder()
                    || (finder.goal().manner() == Goal.Manner.GO && !inList && elsewhere())
                    || (!inList && inMenus())
                    || scrolling(inList ? FOR_MENUS : 0)
                    || (inList && inMenus())
                    || elsewhere();
            return seen ? Optional.ofNullable(found) : Optional.empty();
        }
        return Optional.ofNullable(found);
    }

    /** With no menus and no other screens. */
    Optional<Control> onThisScreen() throws StepFailure {
        return inSight() || scrolling(0) ? Optional.ofNullable(found) : Optional.empty();
    }

    /** Leaves the drawer open if the control is in it. */
    Optional<Control> inDrawer() throws StepFailure {
        View view = actor.view();
        Optional<Control> button = drawerButton(view);
        return button.isPresent() && behind(Moves.tap(button.get(), view))
                ? Optional.ofNullable(found)
                : Optional.empty();
    }

    /** Where several labels hold the name among other words, a menu may have the control that bears just that name. */
    private boolean inSightOrByWholeName() throws StepFailure {
        View view = actor.view();
        try {
            return inSight();
        } catch (StepFailure several) {
            boolean inPart = !view.overlay()
                    && finder.scope().isEmpty()
                    && !finder.commands()
                    && finder.goal().action().verb() == ActionKind.TAP
                    && view.usable().noneMatch(control -> finder.isCalled(ScreenLayout.name(control, view)));
            if (inPart && inMenus() && found != null && finder.isCalled(found.label())) {
                return true;
            }
            throw several;
        }
    }

    private static Optional<Control> drawerButton(View view) {
        return view.usable()
                .filter(control -> !view.overlay() && ScreenLayout.isDrawerButton(control, view))
                .findFirst();
    }

    private boolean inSight() throws StepFailure {
        found = finder.find(actor.view(), actor.trace()).orElse(null);
        return found != null;
    }

    /** A drawer is closed, and so is a notice with which the app greets. Any other overlay is the story's to answer. */
    private boolean pastOverlay() throws StepFailure {
        View view = actor.view();
        if (!view.overlay()) {
            return false;
        }
        if (closeGreetings()) {
            return inSight();
        }
        return scrolling(1) || inRestOfMenu() || (ScreenLayout.hasDrawer(view) && look(closing()) && inSight());
    }

    /** Closes the notices that stand before the app's first screen, and tells whether there were any. */
    boolean closeGreetings() throws StepFailure {
        boolean closed = false;
        while (greets()
                && !inSight()
                && look(Moves.tap(actor.view().usable().findFirst().orElseThrow(), actor.view()))) {
            closed = true;
            if (!actor.trace().last().changed()) {
                break;
            }
        }
        return closed;
    }

    private boolean greets() {
        List<Control> buttons = actor.view().usable().toList();
        return actor.view().overlay()
                && actor.trace().transitions().stream()
                        .allMatch(earlier -> earlier.before().overlay())
                && buttons.size() == 1
                && Vocabulary.AGREE.is(buttons.get(0).label());
    }

    /** Down to the end, then up to the top. */
    private boolean scrolling(int reserve) throws StepFailure {
        for (Direction direction : List.of(Direction.DOWN, Direction.UP)) {
            boolean moved = actor.view().overflows();
            while (moved && actor.looksLeft() > reserve && scrollsHarmlessly(actor.view())) {
                View view = actor.view();
                moved = look(Moves.scroll(direction, view.mainList().get(), view))
                        && actor.trace().last().changed();
                if (moved && (inSight() || inHolder())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A wheel scrolls like a list, but that changes its value. */
    private static boolean scrollsHarmlessly(View view) {
        return view.mainList()
                .filter(list -> Wheel.on(view).stream()
                        .map(wheel -> wheel.field().bounds())
                        .noneMatch(field -> list.bounds().contains(field.centre())
                                && field.contains(new Point(
                                        list.bounds().centre().x(),
                                        field.centre().y()))))
                .isPresent();
    }

    private boolean inMenus() throws StepFailure {
        View view = actor.view();
        List<Control> buttons = view.usable()
                .filter(control -> ScreenLayout.isMenuButton(control) || ScreenLayout.isDrawerButton(control, view))
                .filter(control -> view.rowOf(control).isEmpty())
                .filter(control -> !ScreenLayout.isMorePage(control, view))
                .sorted(Comparator.comparing(control -> ScreenLayout.isDrawerButton(control, view)))
                .toList();
        for (Control button : buttons) {
            if (behind(Moves.tap(button, view))) {
                return true;
            }
        }
        return false;
    }

    /** A menu with no room for all its entries ends in "More". In a drawer, that is a page. */
    private boolean inRestOfMenu() throws StepFailure {
        View menu = actor.view();
        Optional<Control> more = menu.usable()
                .filter(control -> Words.same(control.label(), "more"))
                .findFirst();
        return ScreenLayout.isMenu(menu)
                && !ScreenLayout.hasDrawer(menu)
                && more.isPresent()
                && actor.looksLeft() > 2
                && behind(Moves.tap(more.get(), menu));
    }

    /** A row's commands are in its own menu, behind a long press, or on its page. */
    private boolean inHolder() throws StepFailure {
        View view = actor.view();
        Optional<Control> holder = finder.scope().isEmpty()
                ? finder.commands() ? finder.row(view) : Optional.empty()
                : finder.ofScope().find(view, actor.trace());
        if (holder.isEmpty() || holder.get().has(Node.Flag.SELECTED) || view.overlay()) {
            return false;
        }
        Control row = holder.get();
        Optional<Control> menu = view.usable()
                .filter(inside -> row.bounds().contains(inside.bounds()) && ScreenLayout.isMenuButton(inside))
                .findFirst();
        if (menu.isPresent() && behind(Moves.tap(menu.get(), view))) {
            return true;
        }
        if (row.role() == Control.Role.ITEM && row.has(Node.Flag.LONG_CLICKABLE)) {
            int before = actor.trace().size();
            boolean there = behind(Moves.touch(ActionKind.LONG_TAP, row, view));
            // A row that keeps its commands behind a long press may well do something when it is tapped.
            if (there
                    || (actor.trace().size() > before
                            && actor.trace().get(before).changed())) {
                return there;
            }
        }
        return !ScreenLayout.isForm(view) && Navigator.harmless(Moves.tap(row, view)) && behind(Moves.tap(row, view));
    }

    /** Opens something and looks there, and closes it again if the control is not in it. */
    private boolean behind(Move opening) throws StepFailure {
        View from = actor.view();
        if (actor.looksLeft() < 2 || !look(opening)) {
            return false;
        }
        boolean opened = !actor.view().id().equals(from.id());
        if (inSight()
                || (opened
                        && (actor.view().overlay()
                                ? scrolling(FOR_MENUS + 2) || inRestOfMenu()
                                : actor.looksLeft() > 2 && inMenus()))) {
            return true;
        }
        if (opened && !actor.view().id().equals(from.id())) {
            Optional<Control> tab = from.withRole(Control.Role.TAB)
                    .filter(control -> control.has(Node.Flag.SELECTED))
                    .filter(control ->
                            opening.control() != null && opening.control().role() == Control.Role.TAB)
                    .findFirst();
            look(tab.map(control -> Moves.tap(control, from)).orElseGet(this::closing));
        }
        return false;
    }

    /** Walks only to where the control is known to be: on from here, or on from a screen that Back leads to. */
    private boolean elsewhere() throws StepFailure {
        // A command for "it" or "the podcast" would find another subject on another screen.
        if (ScreenLayout.isForm(actor.view())
                || finder.commands()
                || finder.goal().action().verb() == ActionKind.INPUT) {
            return false;
        }
        List<View> screens = new ArrayList<>(ScreensBehind.of(actor.trace()));
        screens.add(actor.view());
        for (int backs = 0; backs < screens.size(); backs++) {
            View from = screens.get(screens.size() - 1 - backs);
            boolean there = backs > 0 && from.usable().anyMatch(control -> leadsThere(control.label()));
            List<Navigator.Way> path = there ? List.of() : path(from);
            if ((there || !path.isEmpty()) && backs + path.size() < actor.looksLeft()) {
                return walk(backs, path);
            }
            // Back on a page of the drawer may leave the app.
            if (ScreenLayout.isForm(from) || drawerButton(from).isPresent()) {
                break;
            }
        }
        return false;
    }

    private List<Navigator.Way> path(View from) {
        return navigator.path(
                from,
                place -> !place.id().equals(actor.view().id())
                        && place.controls().stream().anyMatch(control -> finder.isCalled(control.label())),
                way -> true);
    }

    private boolean leadsThere(String label) {
        return finder.isCalled(label)
                || (finder.goal().manner() == Goal.Manner.GO
                        && !finder.scope().isEmpty()
                        && finder.ofScope().isCalled(label));
    }

    private boolean walk(int backs, List<Navigator.Way> path) throws StepFailure {
        for (int i = 0; i < backs; i++) {
            if (!look(Moves.of(ActionKind.BACK))) {
                return false;
            }
        }
        for (Navigator.Way way : path) {
            Optional<Move> move = Moves.again(way.move(), actor.view());
            if (move.isEmpty() || !look(move.get())) {
                return false;
            }
        }
        if (inSight() || inHolder() || scrolling(1)) {
            return true;
        }
        if (ScreenLayout.isMenu(actor.view())) {
            look(closing());
        }
        return false;
    }

    /** Many apps take Back over an open drawer as the wish to quit, so its own button, or a tap beside it, comes first. */
    private Move closing() {
        View view = actor.view();
        return view.usable()
                .filter(control -> ScreenLayout.hasDrawer(view)
                        && Words.plain(control.label()).matches("close .*(?:drawer|navigation).*"))
                .findFirst()
                .map(button -> Moves.tap(button, view))
                .or(() -> ScreenLayout.besideDrawer(view).map(point -> Moves.touchAt(ActionKind.TAP, point, "")))
                .orElseGet(() -> Moves.of(ActionKind.BACK));
    }

    /** A way that the guard bars is no way. */
    private boolean look(Move move) throws StepFailure {
        if (actor.looksLeft() <= 0) {
            return false;
        }
        try {
            actor.look(move);
            return true;
        } catch (StepFailure refused) {
            if (actor.trace().died()) {
                throw refused;
            }
            return false;
        }
    }
}
