package showrunner.device;

import static showrunner.device.Node.Flag.CHECKABLE;
import static showrunner.device.Node.Flag.CLICKABLE;
import static showrunner.device.Node.Flag.EDITABLE;
import static showrunner.device.Node.Flag.LONG_CLICKABLE;
import static showrunner.device.Node.Flag.SCROLLABLE;
import static showrunner.device.Node.Flag.SELECTED;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Android's widgets are, told from the class names and flags that a hierarchy gives. */
final class Widgets {
    private static final Pattern TAB_BAR_ID =
            Pattern.compile("(?i)(^|_)tabs?($|_?(bar|layout|strip))|bottom_?(nav|bar)|nav(igation)?_?(bar|rail)");
    private static final Pattern FLUTTER_TAB = Pattern.compile("(?m)^Tab \\d+ of \\d+$");

    private Widgets() {}

    /** Lists that handle the taps on their rows themselves, so that a row need not be clickable. */
    static boolean isAdapterView(Element element) {
        return is(element, "ListView", "GridView", "Gallery");
    }

    static boolean isRowList(Element element) {
        return isAdapterView(element) || is(element, "RecyclerView");
    }

    static boolean isList(Element element) {
        return isRowList(element)
                || is(element, "ScrollView", "ViewPager")
                || (element.has(SCROLLABLE) && !element.has(EDITABLE) && !isDropDown(element) && !isSlider(element));
    }

    static boolean isDropDown(Element element) {
        return is(element, "Spinner");
    }

    static boolean isSlider(Element element) {
        return is(element, "SeekBar", "RatingBar", "Slider");
    }

    static boolean isImage(Element element) {
        return is(element, "ImageView", "Image");
    }

    static boolean isProgress(Element element) {
        return is(element, "ProgressBar", "ProgressIndicator");
    }

    static boolean takesTouches(Element element) {
        return element.has(CLICKABLE) || element.has(LONG_CLICKABLE) || element.has(EDITABLE) || isSlider(element);
    }

    /** Material and Compose report the selected tab as not clickable, so a tab is known by the bar it stands in. */
    static boolean isTab(Element element) {
        if (is(element, "$Tab", "TabView")
                || FLUTTER_TAB.matcher(element.node.description()).find()) {
            return true;
        }
        Element bar = element.parent;
        if (bar == null || !(element.has(CLICKABLE) || element.has(SELECTED)) || element.has(CHECKABLE)) {
            return false;
        }
        if (is(bar, "TabWidget")) {
            return true;
        }
        if (bar.children.size() < 2 || bar.children.size() > 12 || isAdapterView(bar)) {
            return false;
        }
        var peers = bar.children.stream()
                .filter(child -> child.has(CLICKABLE) || child.has(SELECTED))
                .toList();
        boolean inOneRow = peers.stream()
                .allMatch(peer -> Math.abs(peer.bounds.centre().y()
                                - element.bounds.centre().y())
                        <= element.bounds.height() / 4);
        boolean oneSelected = peers.stream().filter(peer -> peer.has(SELECTED)).count() == 1
                && peers.stream().anyMatch(peer -> peer.has(CLICKABLE));
        return peers.size() >= 2
                && ((inOneRow && oneSelected) || (TAB_BAR_ID.matcher(bar.id()).find() && oneSelected));
    }

    /** The drawer that this node has slid over its content, if it is a drawer layout and open. */
    static Optional<Node> openDrawer(Node node) {
        if (!node.className().endsWith("DrawerLayout")) {
            return Optional.empty();
        }
        Bounds whole = node.bounds();
        return node.children().stream()
                .filter(child -> {
                    Bounds shown = child.bounds().intersect(whole);
                    return shown.width() > whole.width() / 5
                            && shown.width() < whole.width() * 0.97
                            && shown.height() > whole.height() * 0.7
                            && !child.children().isEmpty();
                })
                .min(Comparator.comparingInt(child -> child.bounds().width()));
    }

    private static boolean is(Element element, String... endings) {
        for (String ending : endings) {
            if (element.type.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }
}
