package showrunner.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node in its place: with its parent, the part of it that shows, and its turn in the drawing order. */
final class Element {
    final Node node;
    final @Nullable Element parent;
    final Bounds bounds;
    final List<Element> children = new ArrayList<>();

    /** The class name without its package. */
    final String type;

    private final int order;
    private int lastDescendant;

    private Element(Node node, @Nullable Element parent, Bounds bounds, int order) {
        this.node = node;
        this.parent = parent;
        this.bounds = bounds;
        this.order = order;
        this.type = node.className().substring(node.className().lastIndexOf('.') + 1);
    }

    /** All that shows on the screen, in drawing order. What lies behind an open drawer is left out. */
    static List<Element> of(Screen screen) {
        var all = new ArrayList<Element>();
        screen.windows().forEach(window -> add(window, null, screen.bounds(), all));
        return all;
    }

    private static void add(Node node, @Nullable Element parent, Bounds clip, List<Element> all) {
        Bounds shown = node.bounds().intersect(clip);
        if (shown.area() == 0) {
            // A web page's containers often have no size of their own.
            node.children().forEach(child -> add(child, parent, clip, all));
            return;
        }
        var element = new Element(node, parent, shown, all.size());
        all.add(element);
        if (parent != null) {
            parent.children.add(element);
        }
        Bounds inner = Widgets.isList(element) ? shown : clip;
        for (Node child : Widgets.openDrawer(node).map(List::of).orElse(node.children())) {
            add(child, element, inner, all);
        }
        element.lastDescendant = all.size() - 1;
    }

    boolean has(Node.Flag flag) {
        return node.has(flag);
    }

    String id() {
        int slash = node.id().indexOf(":id/");
        return slash < 0 ? node.id() : node.id().substring(slash + ":id/".length());
    }

    /** Whether the other is this element or lies below it in the tree. */
    boolean holds(Element other) {
        return other.order >= order && other.order <= lastDescendant;
    }

    /** Whether this is drawn after the other and all that the other holds. */
    boolean isOver(Element other) {
        return order > other.lastDescendant;
    }

    /** The nearest first. */
    Stream<Element> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, element -> element.parent);
    }

    /** This element and all below it, parents first. */
    List<Element> tree() {
        var all = new ArrayList<Element>();
        collect(all);
        return all;
    }

    private void collect(List<Element> all) {
        all.add(this);
        children.forEach(child -> child.collect(all));
    }
}
