package showrunner.embedded.protocol;

import java.util.List;
import java.util.Set;

/** A view as accessibility services see it. Text that is absent is empty. */
public record ViewNode(
        String className,
        String id,
        String text,
        String description,
        String hint,
        Box box,
        Set<Trait> traits,
        List<ViewNode> children) {

    /** The part of the screen that an element covers. */
    public record Box(int left, int top, int right, int bottom) {}

    /** What an element can do, and the state it is in. */
    public enum Trait {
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
        NUMERIC
    }
}
