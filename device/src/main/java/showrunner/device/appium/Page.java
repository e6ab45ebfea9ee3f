package showrunner.device.appium;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openqa.selenium.interactions.Pause;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import showrunner.device.BadHierarchyException;
import showrunner.device.HierarchyXml;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.remote.Backend.Touch;
import showrunner.device.remote.Stroke;
import showrunner.text.Resource;

/** Reads and touches the page in the present tab. Points are the screenshot's pixels, however the page is zoomed. */
final class Page {
    private static final int MOVES = 10;
    private static final Duration LONG_TAP = Duration.ofMillis(900);
    private static final Duration BETWEEN_TAPS = Duration.ofMillis(60);

    /** A finger that rests before it lifts leaves the page where it is. */
    private static final Duration REST = Duration.ofMillis(150);

    private final Session session;
    private final String readScript = Resource.text(Page.class, "read-page.js");
    private final String fieldScript = Resource.text(Page.class, "fields.js");
    private final PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");

    Page(Session session) {
        this.session = session;
    }

    Screen describe(Screenshot screenshot) {
        if (!(run(readScript, screenshot.width()) instanceof Map<?, ?> page)) {
            return new Screen(screenshot, List.of(), "", "");
        }
        List<Node> windows;
        try {
            windows = HierarchyXml.parse(String.valueOf(page.get("hierarchy")));
        } catch (BadHierarchyException tooDeep) {
            windows = List.of();
        }
        return new Screen(screenshot, windows, String.valueOf(page.get("origin")), String.valueOf(page.get("path")));
    }

    String origin() {
        return run("return location.origin").toString();
    }

    boolean hasModalDialog() {
        return Boolean.TRUE.equals(run("return document.querySelector(':modal') !== null"));
    }

    /** The options of the drop-down at the point; none if something else is there. */
    List<String> optionsAt(Point at) {
        Point point = inPage(at, scale());
        return run(fieldScript, "options", point.x(), point.y()) instanceof List<?> options
                ? options.stream().map(String::valueOf).toList()
                : List.of();
    }

    void choose(Point dropDown, int option) {
        Point point = inPage(dropDown, scale());
        run(fieldScript, "choose", point.x(), point.y(), option);
    }

    /** Selects all the text of the focused field, and says whether there is one. */
    boolean selectFocusedText() {
        return Boolean.TRUE.equals(run(fieldScript, "select"));
    }

    void touch(Touch touch, Point at) {
        Sequence moves = down(inPage(at, scale()));
        if (touch == Touch.LONG_TAP) {
            moves.addAction(new Pause(finger, LONG_TAP));
        } else if (touch == Touch.DOUBLE_TAP) {
            moves.addAction(finger.createPointerUp(0))
                    .addAction(new Pause(finger, BETWEEN_TAPS))
                    .addAction(finger.createPointerDown(0));
        }
        lift(moves);
    }

    void stroke(Stroke stroke) {
        double scale = scale();
        Point from = inPage(stroke.from(), scale);
        Point to = inPage(stroke.to(), scale);
        Sequence moves = down(from);
        for (int i = 1; i <= MOVES; i++) {
            var next =
                    new Point(from.x() + (to.x() - from.x()) * i / MOVES, from.y() + (to.y() - from.y()) * i / MOVES);
            moveTo(moves, next, Duration.ofMillis(stroke.fling() ? 10 : 25));
        }
        lift(stroke.fling() ? moves : moves.addAction(new Pause(finger, REST)));
    }

    private Sequence down(Point at) {
        return moveTo(new Sequence(finger, 0), at, Duration.ZERO).addAction(finger.createPointerDown(0));
    }

    private Sequence moveTo(Sequence moves, Point to, Duration time) {
        return moves.addAction(finger.createPointerMove(time, PointerInput.Origin.viewport(), to.x(), to.y()));
    }

    private void lift(Sequence moves) {
        session.act("touch the page", driver -> driver.perform(List.of(moves.addAction(finger.createPointerUp(0)))));
    }

    /** A page that is not made for phones is laid out wide and shrunk. */
    private double scale() {
        return run("return visualViewport.scale") instanceof Number zoom
                ? zoom.doubleValue() * Browser.PIXEL_RATIO
                : Browser.PIXEL_RATIO;
    }

    private static Point inPage(Point point, double scale) {
        return new Point((int) (point.x() / scale), (int) (point.y() / scale));
    }

    private Object run(String script, Object... arguments) {
        return session.ask(
                "read the page", driver -> Objects.requireNonNullElse(driver.executeScript(script, arguments), ""));
    }
}
