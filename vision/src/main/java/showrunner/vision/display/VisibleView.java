package showrunner.vision.display;

import showrunner.vision.Box;

/**
 * What a view hierarchy says about one visible view of the window in front.
 *
 * @param box in the screenshot's pixels
 * @param text the text it draws, or empty; not its accessibility description
 */
public record VisibleView(Role role, Box box, String text) {
    public enum Role {
        TEXT,
        /** A text that the user typed, which may say anything. */
        FIELD,
        IMAGE,
        /** Whatever scrolls: its edges cut content by design. */
        LIST
    }

    public static VisibleView text(Box box, String text) {
        return new VisibleView(Role.TEXT, box, text);
    }

    public static VisibleView field(Box box, String text) {
        return new VisibleView(Role.FIELD, box, text);
    }

    public static VisibleView image(Box box) {
        return new VisibleView(Role.IMAGE, box, "");
    }

    public static VisibleView list(Box box) {
        return new VisibleView(Role.LIST, box, "");
    }

    boolean isWriting() {
        return role == Role.TEXT || role == Role.FIELD;
    }
}
