package showrunner.checks.expectations;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.checks.expectations.ScreenContent.PlacedRow;
import showrunner.checks.expectations.ScreenContent.PlacedText;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * The screen on which a step ended, joined with what scrolling its list then showed, as one long page. Places are those
 * that things would have had on the first screen, were it long enough.
 */
final class WholeScreen {
    /** The intent of the scrolls that bring the rest into sight. A story's own scrolling may refresh a list, and is no part of it. */
    static final String INTENT = "Look for what is expected";

    private static final int SLACK = 2;

    private final Trace played;
    private final List<ScreenContent> pages = new ArrayList<>();
    private final List<PlacedText> texts = new ArrayList<>();
    private final List<PlacedRow> rows = new ArrayList<>();
    private int offset;
    private boolean top;
    private boolean bottom;
    private boolean joined = true;

    WholeScreen(Trace trace) {
        played = played(trace);
        ScreenContent first = new ScreenContent(played.last().after());
        pages.add(first);
        texts.addAll(first.texts());
        rows.addAll(first.rows());
        top = bottom = first.scroller().isEmpty();
        trace.since(played.size()).forEach(this::join);
    }

    /** The trace without the scrolls of a search at its end. */
    static Trace played(Trace trace) {
        int last = trace.latest(
                trace.size(),
                made -> made.kind() != ActionKind.SCROLL
                        || !made.context().intent().equals(INTENT));
        return trace.upTo(Math.max(Math.min(1, trace.size()), last + 1));
    }

    Trace played() {
        return played;
    }

    /** As the step left it. */
    View view() {
        return pages.get(0).view();
    }

    ScreenContent first() {
        return pages.get(0);
    }

    ScreenContent latest() {
        return pages.get(pages.size() - 1);
    }

    List<PlacedText> texts() {
        return texts;
    }

    /** From the top down, without dividers and pictures. */
    List<PlacedRow> rows() {
        return rows.stream()
                .filter(row -> !textsOf(row).isEmpty())
                .sorted(Comparator.comparing((PlacedRow row) -> row.bounds().top())
                        .thenComparing(row -> row.bounds().left()))
                .toList();
    }

    /** Whether a row has no words, and is too tall for a divider. */
    boolean hasWordlessRows() {
        return rows.stream()
                .anyMatch(row -> textsOf(row).isEmpty()
                        && row.bounds().height() > row.bounds().width() / 20);
    }

    List<PlacedText> textsOf(PlacedRow row) {
        return texts.stream().filter(text -> row.equals(text.row())).toList();
    }

    /** Those of the first screen come first; one that was seen twice is here twice. */
    Stream<Control> controls() {
        return pages.stream().flatMap(page -> page.view().controls().stream());
    }

    /** How far the list is now scrolled down from where the step left it. */
    int offset() {
        return offset;
    }

    /** Whether each screen could be fitted to the one before it, so that nothing was passed or counted twice. */
    boolean joined() {
        return joined;
    }

    boolean reached(Direction end) {
        return end == Direction.UP ? top : bottom;
    }

    /** Whether there is nothing more to see. */
    boolean whole() {
        return top && bottom && joined && !first().scrollsElsewhere();
    }

    private void join(Transition scroll) {
        ScreenContent before = latest();
        ScreenContent after = new ScreenContent(scroll.after());
        boolean down = scroll.move().action().direction() == Direction.DOWN;
        pages.add(after);
        Optional<Integer> moved = scroll.after().readable() ? distance(before, after) : Optional.empty();
        if (moved.isEmpty() && scrolling(before).equals(scrolling(after))) {
            moved = Optional.of(0);
        }
        if (moved.filter(distance -> distance == 0).isPresent()) {
            top |= !down;
            bottom |= down;
        }
        joined &= moved.isPresent();
        offset +=
                moved.orElse((down ? 1 : -1) * scroll.after().screen().bounds().height());
        after.rows().stream().filter(PlacedRow::scrolls).forEach(this::place);
        for (PlacedText text : scrolling(after)) {
            Bounds bounds = shifted(text.bounds());
            boolean known = texts.stream()
                    .anyMatch(old -> old.scrolls()
                            && old.source() == text.source()
                            && old.words().equals(text.words())
                            && overlap(old.bounds(), bounds));
            if (!known) {
                texts.add(new PlacedText(text.words(), bounds, text.source(), place(text.row()), text.partner(), true));
            }
        }
    }

    private @Nullable PlacedRow place(@Nullable PlacedRow row) {
        if (row == null) {
            return null;
        }
        Bounds bounds = shifted(row.bounds());
        Optional<PlacedRow> known = rows.stream()
                .filter(old -> old.scrolls() && overlap(old.bounds(), bounds))
                .findFirst();
        if (known.isPresent()) {
            return known.get();
        }
        var placed = new PlacedRow(bounds, row.list(), row.shape(), true);
        rows.add(placed);
        return placed;
    }

    private Bounds shifted(Bounds bounds) {
        return new Bounds(bounds.left(), bounds.top() + offset, bounds.right(), bounds.bottom() + offset);
    }

    private static boolean overlap(Bounds one, Bounds other) {
        return one.intersect(other).area() > 0;
    }

    /** How far the content moved up, by the texts that each screen has once, if most of them agree. */
    private static Optional<Integer> distance(ScreenContent before, ScreenContent after) {
        Map<String, List<PlacedText>> later = byWords(after);
        List<Integer> moves = new ArrayList<>();
        byWords(before).forEach((words, was) -> {
            List<PlacedText> now = later.getOrDefault(words, List.of());
            if (was.size() == 1 && now.size() == 1) {
                Bounds from = was.get(0).bounds();
                Bounds to = now.get(0).bounds();
                // The edge of a text that the list cuts off is the list's edge, and has not moved with it.
                int tops = from.top() - to.top();
                int bottoms = from.bottom() - to.bottom();
                moves.add(Math.abs(tops) > Math.abs(bottoms) ? tops : bottoms);
            }
        });
        return moves.stream()
                .filter(move -> 2
                                * moves.stream()
                                        .filter(other -> Math.abs(other - move) <= SLACK)
                                        .count()
                        > moves.size())
                .findFirst();
    }

    private static Map<String, List<PlacedText>> byWords(ScreenContent page) {
        return scrolling(page).stream().collect(Collectors.groupingBy(PlacedText::words));
    }

    private static List<PlacedText> scrolling(ScreenContent page) {
        return page.texts().stream().filter(PlacedText::scrolls).toList();
    }

    /** Where to point at a control; null if it has been scrolled out of sight. */
    @Nullable
    Bounds mark(Control control) {
        return view().controls().contains(control) ? control.bounds() : null;
    }
}
