package showrunner.device;

import java.util.Set;

/** Tells a dialog, a menu, a sheet or a drawer from a full screen. */
final class Overlays {
    /** Parts of the framework's, AppCompat's and Material's dialogs, whose window may span the screen. */
    private static final Set<String> DIALOG_PARTS = Set.of("parentPanel", "design_bottom_sheet", "touch_outside");

    private Overlays() {}

    static boolean inFront(Screen screen) {
        if (screen.windows().isEmpty()) {
            return false;
        }
        // System bars take up to a fifth of a screen, and a keyboard shortens a window only from below.
        Bounds window = screen.windows().get(0).bounds().intersect(screen.bounds());
        Bounds whole = screen.bounds();
        boolean floats = window.width() < whole.width() * 0.8
                || (window.left() > 0 && window.right() < whole.right() && whole.width() < whole.height())
                || window.top() > whole.height() * 0.15
                || floatsAboveKeyboard(window, screen);
        return floats || screen.nodes().anyMatch(Overlays::isOverlayPart);
    }

    /** The keyboard pushes a dialog up, to the middle of the room that is left. A full screen fills that room. */
    private static boolean floatsAboveKeyboard(Bounds window, Screen screen) {
        int gap = screen.bounds().height() / 40;
        return screen.keyboard().area() > 0
                && window.top() > gap
                && window.bottom() < screen.keyboard().top() - gap;
    }

    private static boolean isOverlayPart(Node node) {
        return DIALOG_PARTS.contains(node.id().substring(node.id().indexOf('/') + 1))
                || node.className().equals("android.app.Dialog")
                || Widgets.openDrawer(node).isPresent();
    }
}
