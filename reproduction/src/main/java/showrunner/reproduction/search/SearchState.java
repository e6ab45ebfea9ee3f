package showrunner.reproduction.search;

import java.util.List;
import java.util.regex.Pattern;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.reproduction.options.Option;
import showrunner.trace.View;

/**
 * A screen with some steps left: a state of the search but for its free moves.
 *
 * @param content tells a list with an item from the same list without
 * @param next the index of the next lead
 * @param marks what was done that may matter though no screen shows it
 */
record SearchState(String screen, int content, int next, Marks marks) {
    private static final Pattern TIME = Pattern.compile("\\d+(?:[:.]\\d+)+|\\d{3} ?\\d{3,}");

    /**
     * @param steps a hash of the steps that changed data, as they were played
     * @param free the latest free move that changed data
     */
    record Marks(int steps, String free) {
        static final Marks NONE = new Marks(0, "");

        Marks after(Option option) {
            if (!option.altersData()) {
                return this;
            }
            return option.free()
                    ? new Marks(steps, option.name())
                    : new Marks(31 * steps + option.name().hashCode(), free);
        }
    }

    static SearchState of(View view, int next, Marks marks) {
        List<String> content = view.controls().stream()
                .filter(View::touchable)
                .map(SearchState::state)
                .toList();
        return new SearchState(
                view.id(), 31 * content.hashCode() + view.screen().bounds().width(), next, marks);
    }

    private static String state(Control control) {
        return TIME.matcher(control.label()).replaceAll("")
                + control.id()
                + (control.role() == Control.Role.SLIDER ? "" : control.value())
                + control.has(Node.Flag.CHECKED)
                + control.has(Node.Flag.SELECTED)
                + control.has(Node.Flag.ENABLED);
    }
}
