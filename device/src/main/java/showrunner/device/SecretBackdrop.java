package showrunner.device;

import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the secrets that may show behind a dialog, a menu or a sheet. The hierarchy then holds only the window in
 * front, and what is behind may have moved, as when the keyboard closes. So all but the front's content is painted over.
 */
final class SecretBackdrop {
    /** A step in brightness that is the edge of a letter, and what is left of it under the darkest usual scrim. */
    private static final int EDGE = 48;

    private static final int DIMMED_EDGE = 8;

    private boolean secretBehind;
    private boolean anyTyped;
    private boolean justTyped;
    private @Nullable String activity;

    /** Where the last hierarchy held secrets, and whether it was a dialog's. */
    private List<Bounds> lastFound = List.of();

    private boolean lastWasOverlay;

    /** The last unpainted picture that showed secrets, and their places. It never leaves this object. */
    private @Nullable Screenshot shownIn;

    private List<Bounds> shownAt = List.of();

    /** Typing may itself open a window, so that no hierarchy ever shows the secret in its field. */
    void typed() {
        justTyped = true;
        anyTyped = true;
    }

    /**
     * Takes note of a screen with a hierarchy, and gives what to paint over besides the secrets that it holds.
     *
     * @param found where its hierarchy holds secrets
     */
    List<Bounds> covers(Screen screen, List<Bounds> found) {
        boolean overlay = Overlays.inFront(screen);
        List<Bounds> covers;
        if (overlay) {
            secretBehind |= (justTyped && found.isEmpty()) || coversAnUnseenActivity(screen) || coversTheLast(screen);
            covers = secretBehind ? around(screen) : List.of();
        } else {
            covers = stillShowing(screen);
            secretBehind = !found.containsAll(covers);
        }
        if (!secretBehind) {
            shownIn = found.isEmpty() ? null : screen.screenshot();
            shownAt = found;
        }
        justTyped = false;
        activity = screen.activity();
        lastFound = found;
        lastWasOverlay = overlay;
        return covers;
    }

    private boolean coversAnUnseenActivity(Screen overlay) {
        return anyTyped && activity != null && !activity.equals(overlay.activity());
    }

    /** Whether the last hierarchy held secrets, and this is another window. */
    private boolean coversTheLast(Screen overlay) {
        boolean same =
                lastWasOverlay && overlay.nodes().map(Node::bounds).toList().containsAll(lastFound);
        return !lastFound.isEmpty() && !same;
    }

    private static List<Bounds> around(Screen screen) {
        Bounds whole = screen.bounds();
        // A window's own bounds take in its clear margins, and a scrim that takes touches spans the screen.
        Bounds content = screen.nodes()
                .filter(node ->
                        !(node.text() + node.description() + node.hint()).isBlank() || node.has(Node.Flag.EDITABLE))
                .map(node -> node.bounds().intersect(whole))
                .filter(box -> box.area() > 0 && box.area() < whole.area() / 2)
                .reduce((one, other) -> new Bounds(
                        Math.min(one.left(), other.left()),
                        Math.min(one.top(), other.top()),
                        Math.max(one.right(), other.right()),
                        Math.max(one.bottom(), other.bottom())))
                .orElse(new Bounds(0, 0, 0, 0));
        return List.of(
                new Bounds(0, 0, whole.right(), content.top()),
                new Bounds(0, content.bottom(), whole.right(), whole.bottom()),
                new Bounds(0, 0, content.left(), whole.bottom()),
                new Bounds(content.right(), 0, whole.right(), whole.bottom()));
    }

    /** A window that spans the screen may be see-through, which only the picture tells. */
    private List<Bounds> stillShowing(Screen screen) {
        Screenshot earlier = shownIn;
        Screenshot now = screen.screenshot();
        if (earlier == null || earlier.width() != now.width() || earlier.height() != now.height()) {
            return List.of();
        }
        BufferedImage before = earlier.image();
        BufferedImage after = now.image();
        return shownAt.stream()
                .filter(box -> keepsItsEdges(before, after, box.intersect(screen.bounds())))
                .toList();
    }

    private static boolean keepsItsEdges(BufferedImage before, BufferedImage after, Bounds box) {
        int edges = 0;
        int kept = 0;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left() + 1; x < box.right(); x++) {
                int was = step(before, x, y);
                if (Math.abs(was) >= EDGE) {
                    edges++;
                    kept += step(after, x, y) * Integer.signum(was) >= DIMMED_EDGE ? 1 : 0;
                }
            }
        }
        return kept > edges / 2;
    }

    /** In the green channel, which carries most of the brightness. */
    private static int step(BufferedImage image, int x, int y) {
        return ((image.getRGB(x, y) >> 8) & 0xff) - ((image.getRGB(x - 1, y) >> 8) & 0xff);
    }
}
