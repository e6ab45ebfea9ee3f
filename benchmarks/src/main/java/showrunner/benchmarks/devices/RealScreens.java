package showrunner.benchmarks.devices;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.device.Controls;
import showrunner.device.Grid;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.device.Screen;

/** Whether real hierarchies are read in full, and how often a touch meant for a control reaches it. */
public final class RealScreens {
    private final Map<String, Integer> counts = new LinkedHashMap<>();

    private RealScreens() {}

    /** @param arguments a folder of XML hierarchies, each with a PNG of the same name */
    public static void main(String[] arguments) throws IOException {
        var benchmark = new RealScreens();
        for (SavedScreen saved : SavedScreen.under(Path.of(arguments[0]))) {
            benchmark.measure(saved);
        }
        benchmark.counts.forEach((what, count) -> {
            String share = what.startsWith("hit")
                    ? String.format(
                            Locale.ROOT,
                            "  %.1f%%",
                            100.0 * count / benchmark.counts.getOrDefault("enabled, uncovered controls", 1))
                    : "";
            System.out.printf(Locale.ROOT, "%-34s %5d%s%n", what, count, share);
        });
    }

    private void measure(SavedScreen saved) throws IOException {
        Screen screen = saved.screen();
        var root = new Widget(saved.xml());
        count("screens", true);
        if (!count("screens read as the referee reads", sameNodes(screen, root))) {
            System.err.println("read differently: " + saved.file());
        }
        List<Control> controls = Controls.of(screen);
        Grid grid = Grid.over(screen);
        for (Widget widget : root.below()
                .filter(each -> each.takesTouches() && each.is("enabled") && root.reaches(each))
                .toList()) {
            Rectangle box = widget.box();
            Bounds cell = grid.cell(grid.cellAt(new Point((int) box.getCenterX(), (int) box.getCenterY())));
            count("enabled, uncovered controls", true);
            if (!count("hit when named", isHit(widget, root, controls))) {
                System.err.println("missed: " + saved.file().getFileName() + " " + widget.attribute("class") + " "
                        + widget.attribute("resource-id") + " " + widget.attribute("bounds"));
            }
            count(
                    "hit at its cell's centre",
                    root.hits(widget, cell.centre().x(), cell.centre().y()));
            count("hit at its cell's corner", root.hits(widget, cell.left(), cell.top()));
        }
    }

    /** The control is named as a move names it, found again by that name, and touched where the product would. */
    private static boolean isHit(Widget widget, Widget root, List<Control> controls) {
        return controls.stream()
                .filter(control -> control.role().touchable() && isOf(control, widget))
                .flatMap(control -> ControlRef.of(control, controls).find(controls).stream())
                .anyMatch(found ->
                        root.hits(widget, found.touch().x(), found.touch().y()));
    }

    private static boolean isOf(Control control, Widget widget) {
        Bounds bounds = control.bounds();
        return widget.box().equals(new Rectangle(bounds.left(), bounds.top(), bounds.width(), bounds.height()))
                && widget.attribute("resource-id").endsWith(control.id());
    }

    private static boolean sameNodes(Screen screen, Widget root) {
        Stream<String> ours = screen.nodes()
                .map(node -> String.join("|", node.className(), node.id(), node.text(), node.description())
                        + "[%d,%d][%d,%d]"
                                .formatted(
                                        node.bounds().left(),
                                        node.bounds().top(),
                                        node.bounds().right(),
                                        node.bounds().bottom())
                        + node.has(Node.Flag.CLICKABLE)
                        + node.has(Node.Flag.ENABLED));
        Stream<String> theirs = root.below()
                .filter(widget -> !widget.attribute("displayed").equals("false"))
                .map(widget -> Stream.of("class", "resource-id", "text", "content-desc")
                                .map(name -> StringEscapeUtils.unescapeXml(widget.attribute(name)))
                                .collect(Collectors.joining("|"))
                        + widget.attribute("bounds")
                        + widget.is("clickable")
                        + widget.is("enabled"));
        return ours.sorted().toList().equals(theirs.sorted().toList());
    }

    private boolean count(String what, boolean holds) {
        counts.merge(what, holds ? 1 : 0, Integer::sum);
        return holds;
    }
}
