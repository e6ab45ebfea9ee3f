package showrunner.trace;

import java.util.List;
import java.util.Optional;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Point;

/**
 * The item of a list that a move is about: the row that was touched, the row whose menu is open, or the row whose own
 * page this is.
 *
 * @param list the view in which it was picked
 */
public record ListItem(Control row, View list) {
    public static Optional<ListItem> of(Trace trace, int index) {
        int origin = index;
        while (origin > 0 && trace.get(origin).before().overlay()) {
            origin--;
        }
        Transition transition = trace.get(origin);
        Optional<ListItem> touched = rowOf(transition);
        if (touched.isPresent()) {
            return touched;
        }
        int opening = trace.latest(origin, earlier -> opens(earlier, transition.before()));
        // Only the last opening counts: an earlier item's name may linger on the page, as in a bar of what is playing.
        return opening < 0
                ? Optional.empty()
                : rowOf(trace.get(opening)).filter(picked -> transition.before().shows(picked.name()));
    }

    private static boolean opens(Transition transition, View page) {
        return !transition.after().overlay()
                && transition.after().id().equals(page.id())
                && (transition.kind() == ActionKind.LONG_TAP
                        || !transition.before().id().equals(page.id()))
                && rowOf(transition).isPresent();
    }

    public String name() {
        return row.label();
    }

    /** The rows of a view that bear this item's name. */
    public List<Control> rowsIn(View view) {
        return view.withRole(Control.Role.ITEM)
                .filter(other -> other.label().equals(name()))
                .toList();
    }

    private static Optional<ListItem> rowOf(Transition transition) {
        Point at = transition.move().action().at();
        if (at == null || transition.before().overlay()) {
            return Optional.empty();
        }
        return transition.before().rows().stream()
                .filter(row -> row.bounds().contains(at) && !row.label().isBlank())
                .findFirst()
                .map(row -> new ListItem(row, transition.before()));
    }
}
