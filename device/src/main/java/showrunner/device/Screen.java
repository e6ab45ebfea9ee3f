package showrunner.device;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a device showed at one moment.
 *
 * @param windows the root of each window that takes touches, bottom first: under a dialog or a menu, that alone.
 *     Empty when the hierarchy could not be read.
 * @param app the package in front, or the origin of a web page
 * @param activity the class of the activity in front, or the path of a web page; empty when unknown
 * @param keyboard what the soft keyboard covers, with no area when it is down or the device cannot tell. The controls
 *     under it stay in the hierarchy.
 */
public record Screen(Screenshot screenshot, List<Node> windows, String app, String activity, Bounds keyboard) {
    public Screen {
        windows = List.copyOf(windows);
    }

    /** With no keyboard. */
    public Screen(Screenshot screenshot, List<Node> windows, String app, String activity) {
        this(screenshot, windows, app, activity, new Bounds(0, 0, 0, 0));
    }

    public Bounds bounds() {
        return new Bounds(0, 0, screenshot.width(), screenshot.height());
    }

    public Stream<Node> nodes() {
        return windows.stream().flatMap(Node::tree);
    }
}
