package showrunner.checks;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** A screen has nothing below its title bar, and waiting did not fill it. */
public final class BlankScreenCheck implements Check {
    /** An empty list is a fair sight, and what the others draw can escape a screenshot. */
    private static final Pattern MAY_LOOK_EMPTY = Pattern.compile(
            "List|Recycler|Grid|Gallery|HorizontalScroll|Surface|Texture|Video|WebView|MapView|EditText");

    private static final double TITLE_BAR = 0.2;
    private static final double NAVIGATION_BAR = 0.1;
    private static final double THICKEST_LINE = 0.02;

    /** Whether the view shows nothing, by its hierarchy and by its pixels. */
    public static boolean blank(View view) {
        Bounds whole = view.screen().bounds();
        var body = new Bounds(
                0, (int) (whole.height() * TITLE_BAR), whole.width(), (int) (whole.height() * (1 - NAVIGATION_BAR)));
        return view.readable()
                && view.pictured()
                && !view.overlay()
                // A title is one text. A second, however high up, is a short page.
                && view.withRole(Control.Role.TEXT).count() <= 1
                && view.controls().stream()
                        .filter(control -> control.role() != Control.Role.LIST)
                        .noneMatch(control -> control.bounds().bottom() > body.top()
                                && control.bounds().top() < body.bottom())
                && !isShortPage(view)
                && view.screen().nodes().noneMatch(BlankScreenCheck::mayLookEmpty)
                && plain(view.screen().screenshot().image(), body);
    }

    @Override
    public List<Suspicion> inspect(Trace trace) {
        Transition transition = trace.last();
        if (transition.kind() != ActionKind.WAIT
                || transition.changed()
                || !blank(transition.after())
                || showedAWebPage(trace)) {
            return List.of();
        }
        int opening = trace.latest(trace.size(), earlier -> earlier.kind() != ActionKind.WAIT);
        String how = opening < 0 ? "" : " after " + Phrases.doing(trace.get(opening));
        var wording = new Suspicion.Wording(
                Phrases.screen(transition.after()) + " is blank" + how,
                "The screen shows its content, or says why there is none.",
                "The screen stays empty.");
        return List.of(Suspicion.of("blank-screen", transition.after(), "", 0.65, wording));
    }

    /** A web view that is sized to a page which did not load has no size, and so drops out of the hierarchy. */
    private static boolean showedAWebPage(Trace trace) {
        String activity = trace.last().after().screen().activity();
        return trace.latest(
                        trace.size(),
                        transition -> transition.before().screen().activity().equals(activity)
                                && transition
                                        .before()
                                        .screen()
                                        .nodes()
                                        .anyMatch(node -> node.className().contains("WebView")))
                >= 0;
    }

    /** All of a page may lie just under its title: one button, or views that paint themselves and are no thin lines. */
    private static boolean isShortPage(View view) {
        int height = view.screen().bounds().height();
        Stream<Bounds> controls = view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.TAB)
                .map(Control::bounds);
        Stream<Bounds> painted = view.screen()
                .nodes()
                .filter(node -> isBareView(node) && node.bounds().height() > height * THICKEST_LINE)
                .map(Node::bounds);
        int titleEnd = view.withRole(Control.Role.TEXT)
                .mapToInt(title -> title.bounds().bottom())
                .findFirst()
                .orElse(height);
        return Stream.concat(controls, painted)
                .anyMatch(part -> part.top() >= titleEnd && part.top() < height * TITLE_BAR);
    }

    private static boolean isBareView(Node node) {
        return node.className().equals("android.view.View") && node.children().isEmpty();
    }

    private static boolean mayLookEmpty(Node node) {
        // A bare View paints itself: a canvas that nobody has drawn on yet.
        boolean canvas =
                isBareView(node) && node.bounds().height() > node.bounds().width() / 2;
        // A text with nothing in it yet, such as a log, fills the page or is all that there is to scroll.
        boolean log = (isEmptyText(node)
                        && node.bounds().height() > node.bounds().width() / 2)
                || (node.className().contains("ScrollView") && node.tree().anyMatch(BlankScreenCheck::isEmptyText));
        return canvas || log || MAY_LOOK_EMPTY.matcher(node.className()).find();
    }

    private static boolean isEmptyText(Node node) {
        return node.className().endsWith("TextView") && node.text().isBlank();
    }

    private static boolean plain(BufferedImage image, Bounds body) {
        int first = image.getRGB(body.centre().x(), body.centre().y());
        for (int y = body.top(); y < body.bottom(); y += 3) {
            for (int x = body.left(); x < body.right(); x += 3) {
                if (image.getRGB(x, y) != first) {
                    return false;
                }
            }
        }
        return true;
    }
}
