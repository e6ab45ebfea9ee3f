package showrunner.checks.expectations;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.device.Node.Flag;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A screen with a list that scrolls as a real one does: by a part of its height, with rows cut at its edges. */
final class ShoppingList {
    private static final Bounds LIST = new Bounds(0, 60, 360, 640);
    private static final int ROW = 70;
    private static final Screenshot PICTURE = Screenshot.of(new BufferedImage(360, 640, BufferedImage.TYPE_BYTE_GRAY));
    private static final ActionContext STEP = ActionContext.of(Phase.STORY, 0, "Look");

    private final List<String> rows;
    private int offset;
    private int barHeight;
    private Trace trace = Trace.EMPTY;

    /** @param rows each with its texts parted by "/" */
    ShoppingList(List<String> rows, int offset) {
        this.rows = rows;
        this.offset = offset;
    }

    /** With a bar that covers the first line of the first row. */
    ShoppingList underActionBar() {
        barHeight = LIST.top() + 22;
        return this;
    }

    Expectation.Result judge(String line) {
        new ExpectationSearch(() -> trace, this::make, STEP).lookFor(List.of(line));
        return Expectation.read(line).judge(trace);
    }

    int offset() {
        return offset;
    }

    Trace trace() {
        return trace;
    }

    private boolean make(Move move, ActionContext context) {
        View before = View.of(screen());
        Direction direction = move.action().direction();
        if (direction != null) {
            int wanted = offset + (direction == Direction.DOWN ? 1 : -1) * LIST.height() * 6 / 10;
            offset = Math.max(0, Math.min(wanted, rows.size() * ROW - LIST.height()));
        }
        trace = trace.plus(Transition.of(context, move, before, new Observation(screen(), List.of(), List.of(), true)));
        return true;
    }

    private Screen screen() {
        List<Node> shown = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            int top = LIST.top() + i * ROW - offset;
            List<Node> parts = new ArrayList<>();
            String[] texts = rows.get(i).split("/", -1);
            for (int part = 0; part < texts.length; part++) {
                Bounds line = new Bounds(8, top + part * 22, 300, top + part * 22 + 22).intersect(LIST);
                if (line.area() > 0) {
                    parts.add(node("TextView", texts[part], line, List.of(), Flag.ENABLED));
                }
            }
            Bounds row = new Bounds(0, top, 360, top + ROW).intersect(LIST);
            if (row.area() > 0) {
                shown.add(node("LinearLayout", "", row, parts, texts.length > 1 ? Flag.CLICKABLE : Flag.ENABLED));
            }
        }
        Flag scrolls = rows.size() * ROW > LIST.height() ? Flag.SCROLLABLE : Flag.ENABLED;
        var bar = new Node(
                "android.widget.FrameLayout",
                "android:id/action_bar_container",
                "",
                "",
                "",
                "org.example",
                new Bounds(0, 0, 360, barHeight),
                EnumSet.of(Flag.ENABLED),
                List.of());
        List<Node> page = List.of(
                node("TextView", "Groceries", new Bounds(0, 0, 360, 60), List.of(), Flag.ENABLED),
                node("RecyclerView", "", LIST, shown, scrolls),
                bar);
        Node root = node("FrameLayout", "", new Bounds(0, 0, 360, 640), page, Flag.ENABLED);
        return new Screen(PICTURE, List.of(root), "org.example", "org.example.Main");
    }

    private static Node node(String type, String text, Bounds bounds, List<Node> children, Flag flag) {
        return new Node(
                "android.widget." + type,
                "",
                text,
                "",
                "",
                "org.example",
                bounds,
                EnumSet.of(Flag.ENABLED, flag),
                children);
    }
}
