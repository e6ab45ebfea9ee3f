package showrunner.agents.checks;

import java.util.List;
import java.util.Optional;
import showrunner.agents.matching.ControlMatcher;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Point;

/**
 * The item of a list that a move is about: the row that was touched, the row whose menu is open, or the row whose own
 * page this is.
 *
 * @param list the view in which it was picked
 */
public record Subject(Control row, View list) {
    public static Optional<Subject> of(Take take, int index) {
        int origin = index;
        while (origin > 0 && take.get(origin).before().overlay()) {
            origin--;
        }
        Beat beat = take.get(origin);
        Optional<Subject> touched = rowOf(beat);
        if (touched.isPresent()) {
            return touched;
        }
        int opening = take.latest(origin, earlier -> opens(earlier, beat.before()));
        // Only the last opening counts: an earlier item's name may linger on the page, as in a bar of what is playing.
        return opening < 0
                ? Optional.empty()
                : rowOf(take.get(opening)).filter(picked -> beat.before().shows(picked.name()));
    }

    private static boolean opens(Beat beat, View page) {
        return !beat.after().overlay()
                && beat.after().id().equals(page.id())
                && (beat.kind() == ActionKind.LONG_TAP || !beat.before().id().equals(page.id()))
                && rowOf(beat).isPresent();
    }

    public String name() {
        return row.label();
    }

    /** The rows of a view that bear this item's name. */
    List<Control> rowsIn(View view) {
        return view.withRole(Control.Role.ITEM)
                .filter(other -> other.label().equals(name()))
                .toList();
    }

    private static Optional<Subject> rowOf(Beat beat) {
        Point at = beat.move().action().at();
        if (at == null || beat.before().overlay()) {
            return Optional.empty();
        }
        return ControlMatcher.rows(beat.before()).stream()
                .filter(row -> row.bounds().contains(at) && !row.label().isBlank())
                .findFirst()
                .map(row -> new Subject(row, beat.before()));
    }
}
