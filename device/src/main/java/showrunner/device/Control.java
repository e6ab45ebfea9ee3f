package showrunner.device;

import java.util.List;
import java.util.Set;

/**
 * Something on a screen that a user can touch or read. Text that is absent is empty.
 *
 * @param index its place in {@link Controls#of}, from 0
 * @param label what a person calls it; for a field its hint or caption, never its content
 * @param id the resource id after ":id/"
 * @param value a field's content, never its hint; a drop-down's choice
 * @param texts every text and description in it, but for those of the other controls that it holds
 * @param context the texts of the row or card around it, which tell one "Play" from the next
 * @param touch a point at which a touch reaches this control and not one that lies in or over it
 */
public record Control(
        int index,
        Role role,
        String label,
        String id,
        String value,
        List<String> texts,
        List<String> context,
        Bounds bounds,
        Point touch,
        Set<Node.Flag> flags) {

    /** What kind of thing a control is to its user. */
    public enum Role {
        BUTTON,
        FIELD,
        /** A switch, check box or radio button, or a row that works one. */
        TOGGLE,
        /** A row of a list or a menu. */
        ITEM,
        TAB,
        SLIDER,
        /** Whatever scrolls. A list whose content fits lacks the SCROLLABLE flag. */
        LIST,
        TEXT,
        IMAGE,
        PROGRESS;

        /** Whether a tap on such a control is meant to do something. */
        public boolean touchable() {
            return this != LIST && this != TEXT && this != IMAGE && this != PROGRESS;
        }
    }

    public Control {
        texts = List.copyOf(texts);
        context = List.copyOf(context);
        flags = Set.copyOf(flags);
    }

    public boolean has(Node.Flag flag) {
        return flags.contains(flag);
    }
}
