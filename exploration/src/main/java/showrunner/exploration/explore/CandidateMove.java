package showrunner.exploration.explore;

import java.util.ArrayList;
import java.util.List;
import showrunner.checks.Suspicion;
import showrunner.controls.guard.ActionGuard;
import showrunner.controls.navigation.Introductions;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/**
 * A move that a screen offers.
 *
 * @param family shared by the moves that probably all do the same: the rows of one list, or one button on many screens
 * @param promise how likely such a move is to show something new, from 0 to 1
 */
record CandidateMove(Move move, String family, double promise) {
    /** What the view offers, each kind of move once. */
    static List<CandidateMove> on(View view, ActionGuard guard) {
        List<CandidateMove> candidates = new ArrayList<>();
        boolean form = view.usable().anyMatch(control -> Vocabulary.COMMIT.is(control.label()));
        for (Control control :
                view.usable().filter(each -> guard.mayTry(each, view)).toList()) {
            boolean row = control.role() == Control.Role.ITEM && !view.overlay();
            // Each "Next" leads somewhere else, so it is not of one family with those of other screens.
            String family = row || control.role() == Control.Role.TOGGLE || Introductions.leadsOn(control)
                    ? view.id() + control.role()
                    : control.role() == Control.Role.ITEM ? view.id() + "choice" : Suspicion.key(control);
            if (control.role() == Control.Role.FIELD) {
                candidates.add(new CandidateMove(Moves.input(control, "", view), family, form ? 0.02 : 0.25));
                continue;
            }
            candidates.add(new CandidateMove(Moves.tap(control, view), family, promise(control, view)));
            if (row && control.has(Node.Flag.LONG_CLICKABLE)) {
                candidates.add(
                        new CandidateMove(Moves.touch(ActionKind.LONG_TAP, control, view), family + "held", 0.5));
            }
        }
        if (view.overflows()) {
            Move scroll = Moves.scroll(Direction.DOWN, view.mainList().orElse(null), view);
            candidates.add(new CandidateMove(scroll, view.id() + "scroll", view.overlay() ? 0.15 : 0.3));
        }
        if (Introductions.hasPages(view)) {
            candidates.add(new CandidateMove(Moves.swipe(Direction.LEFT, null, view), view.id() + "swipe", 0.25));
        }
        return candidates;
    }

    /** The same for the "Play" buttons of all rows. */
    static String key(Move move) {
        ControlRef control = move.control();
        boolean unnamed =
                control != null && control.label().isEmpty() && control.id().isEmpty();
        return move.action().kind()
                + (control == null
                        ? ""
                        : " " + control.label() + " " + control.id() + (unnamed ? control.ordinal() : ""));
    }

    static boolean turnsPage(Move move, View view) {
        ControlRef control = move.control();
        return control == null
                ? move.action().kind() == ActionKind.SWIPE
                : control.find(view.controls()).filter(Introductions::leadsOn).isPresent();
    }

    /** Older action bars put the screen's title before their label, as in "Add note, Navigate up". */
    static boolean goesUp(String label) {
        return Vocabulary.UP.is(label.substring(label.lastIndexOf(',') + 1));
    }

    String key() {
        return key(move);
    }

    private static double promise(Control control, View view) {
        String label = control.label();
        if (Vocabulary.QUITTING.begins(label)) {
            return 0.005;
        }
        if (goesUp(label) || Vocabulary.DECLINE.is(label) || control.has(Node.Flag.SELECTED)) {
            return 0.02;
        }
        if (Vocabulary.MENU.is(label) || Vocabulary.DRAWER.is(label) || Introductions.leadsOn(control)) {
            return 0.9;
        }
        if (Vocabulary.ELSEWHERE.occursIn(label)) {
            return 0.15;
        }
        if (Vocabulary.AGREE.is(label)
                || (Vocabulary.COMMIT.is(label)
                        && view.withRole(Control.Role.FIELD).findAny().isPresent())) {
            return 0.3;
        }
        return switch (control.role()) {
            case TOGGLE, SLIDER -> 0.06;
            // What removes may ask first, which is a new dialog; but what it removes may be the way to others.
            default -> Vocabulary.DESTRUCTIVE.begins(label) || Vocabulary.DOING.begins(label) ? 0.35 : 0.75;
        };
    }
}
