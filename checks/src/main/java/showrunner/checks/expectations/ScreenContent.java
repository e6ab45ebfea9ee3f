package showrunner.checks.expectations;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.trace.View;

/** The texts and the rows of one view, each with its place. */
final class ScreenContent {
    private static final Pattern SIDEWAYS = Pattern.compile("Pager|Horizontal|Picker|Gallery|TabLayout|Calendar");
    private static final Pattern NO_ROWS = Pattern.compile("ScrollView|WebView");

    /** Where a text comes from. */
    enum Source {
        TEXT,
        /** What an icon is called for those who cannot see it. */
        DESCRIPTION,
        FIELD,
        /** In the hierarchy, but covered, or the hint of a field that is filled. */
        UNSEEN
    }

    /**
     * @param row the row of a list that it stands in
     * @param partner the other text, where a layout holds just two, as a label and its value; else empty
     * @param scrolls whether it moves with the list that scrolls
     */
    record PlacedText(
            String words,
            Bounds bounds,
            Source source,
            @Nullable PlacedRow row,
            String partner,
            boolean scrolls) {}

    /** @param shape equal for rows of one sort; a header's is another */
    record PlacedRow(Bounds bounds, Node list, String shape, boolean scrolls) {}

    private final View view;
    private final List<Node> bars;
    private final @Nullable Node scroller;
    private final List<PlacedText> texts = new ArrayList<>();
    private final List<PlacedRow> rows = new ArrayList<>();
    private final List<Node> lists = new ArrayList<>();

    ScreenContent(View view) {
        this.view = view;
        this.bars = view.screen()
                .nodes()
                .filter(node -> !view.overlay() && node.id().endsWith("/" + Controls.ACTION_BAR))
                .toList();
        this.scroller = scrollers()
                .max(Comparator.comparing(node -> node.bounds().area()))
                .orElse(null);
        view.screen().windows().forEach(window -> read(window, window, null, "", false));
    }

    View view() {
        return view;
    }

    List<PlacedText> texts() {
        return texts;
    }

    List<PlacedRow> rows() {
        return rows;
    }

    /** Whatever is made of rows, even if it has none now. */
    List<Node> lists() {
        return lists;
    }

    /** The largest thing that has more above or below. */
    Optional<Control> scroller() {
        return Optional.ofNullable(scroller).flatMap(node -> control(node, Control.Role.LIST));
    }

    /** Whether a second list scrolls too, beside the first or inside it. */
    boolean scrollsElsewhere() {
        return scroller != null
                && scrollers()
                        .anyMatch(other ->
                                other.bounds().height() > other.bounds().width() / 2
                                        && !other.bounds().equals(scroller.bounds()));
    }

    private Stream<Node> scrollers() {
        return view.screen().nodes().filter(node -> node.has(Node.Flag.SCROLLABLE) && isList(node));
    }

    private boolean isList(Node node) {
        return !SIDEWAYS.matcher(node.className()).find()
                && (node.has(Node.Flag.SCROLLABLE) || node.className().matches(".*(?:List|Grid|Recycler)View"))
                && control(node, Control.Role.LIST).isPresent();
    }

    private Optional<Control> control(Node node, Control.Role role) {
        return view.withRole(role)
                .filter(control -> control.bounds()
                        .equals(node.bounds().intersect(view.screen().bounds())))
                .findFirst();
    }

    private void read(Node node, Node parent, @Nullable PlacedRow around, String partner, boolean inScroller) {
        if (node.bounds().area() == 0) {
            return;
        }
        boolean list = isList(node) && !NO_ROWS.matcher(node.className()).find();
        if (list) {
            lists.add(node);
        }
        PlacedRow row = list ? null : around;
        boolean ofRows = lists.stream().anyMatch(other -> other.equals(parent)) && !holdsList(node);
        if (ofRows
                || (row == null
                        && node.has(Node.Flag.CLICKABLE)
                        && !holdsList(node)
                        && control(node, Control.Role.ITEM).isPresent())) {
            row = new PlacedRow(node.bounds(), parent, shape(node), inScroller);
            rows.add(row);
        }
        add(node, row, partner, inScroller);
        List<Node> worded =
                node.tree().filter(part -> !part.text().isBlank()).limit(3).toList();
        for (Node child : node.children()) {
            String other = worded.size() != 2
                    ? worded.size() == 1 ? partner : ""
                    : worded.get(child.tree().anyMatch(worded.get(0)::equals) ? 1 : 0)
                            .text();
            read(child, node, row, other, inScroller || node.equals(scroller));
        }
    }

    private boolean holdsList(Node node) {
        return node.tree().anyMatch(this::isList);
    }

    private static String shape(Node row) {
        return row.className() + " " + row.id() + " " + row.has(Node.Flag.CLICKABLE) + " "
                + Math.min(2, row.tree().filter(part -> !part.text().isBlank()).count());
    }

    private void add(Node node, @Nullable PlacedRow row, String partner, boolean scrolls) {
        boolean field = node.has(Node.Flag.EDITABLE);
        boolean filled = !node.text().isBlank() && !(field && node.text().equals(node.hint()));
        List<PlacedText> found = new ArrayList<>();
        if (filled) {
            found.add(new PlacedText(
                    node.text(), node.bounds(), field ? Source.FIELD : Source.TEXT, row, partner, scrolls));
        }
        if (!node.hint().isBlank()) {
            found.add(
                    new PlacedText(node.hint(), node.bounds(), filled ? Source.UNSEEN : Source.TEXT, row, "", scrolls));
        }
        if (!node.description().isBlank() && !Words.same(node.description(), node.text())) {
            found.add(new PlacedText(node.description(), node.bounds(), Source.DESCRIPTION, row, "", scrolls));
        }
        for (PlacedText text : found) {
            texts.add(
                    inSight(text) && !underBar(node)
                            ? text
                            : new PlacedText(text.words(), text.bounds(), Source.UNSEEN, row, "", scrolls));
        }
    }

    /** A row may reach out from under the bar while its words do not. */
    private boolean underBar(Node node) {
        return bars.stream()
                .anyMatch(bar -> bar.bounds().contains(node.bounds().centre())
                        && bar.tree().noneMatch(node::equals));
    }

    private boolean inSight(PlacedText text) {
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST
                        && control.bounds().intersect(text.bounds()).area() > 0)
                .flatMap(
                        control -> Stream.concat(Stream.of(control.label(), control.value()), control.texts().stream()))
                .anyMatch(words -> Words.holds(text.words(), words));
    }
}
