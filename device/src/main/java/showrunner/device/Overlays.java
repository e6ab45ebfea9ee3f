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
                || window.top() > whole.height() * 0.15;
        return floats || screen.nodes().anyMatch(Overlays::isOverlayPart);
    }

    private static boolean isOverlayPart(Node node) {
        return DIALOG_PARTS.contains(node.id().substring(node.id().indexOf('/') + 1))
                || node.className().equals("android.app.Dialog")
                || Widgets.openDrawer(node).isPresent();
    }
}
