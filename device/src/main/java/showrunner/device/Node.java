package showrunner.device;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One element of a screen's hierarchy, as the platform reports it. Text that is absent is empty.
 *
 * @param id the full resource id, such as "com.example:id/save"
 * @param app the package that owns the element
 * @param children in drawing order
 */
public record Node(
        String className,
        String id,
        String text,
        String description,
        String hint,
        String app,
        Bounds bounds,
        Set<Flag> flags,
        List<Node> children) {

    /** What an element can do, and the state it is in. */
    public enum Flag {
        ENABLED,
        CLICKABLE,
        LONG_CLICKABLE,
        SCROLLABLE,
        EDITABLE,
        CHECKABLE,
        CHECKED,
        SELECTED,
        FOCUSABLE,
        FOCUSED,
        PASSWORD,
        /** A field that takes only numbers. Only the embedded device tells. */
        NUMERIC
    }

    public Node {
        flags = Set.copyOf(flags);
        children = List.copyOf(children);
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    /** This element and all below it, parents first. */
    public Stream<Node> tree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Node::tree));
    }
}
