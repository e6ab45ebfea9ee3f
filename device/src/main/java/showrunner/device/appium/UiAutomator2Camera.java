package showrunner.device.appium;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.OutputType;
import showrunner.device.BadHierarchyException;
import showrunner.device.DeviceEvent;
import showrunner.device.HierarchyXml;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.android.Foreground;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.OutlinePicture;
import showrunner.device.remote.PngFinder;
import showrunner.device.remote.ScreenCapture;

/** Sees through Appium's screenshot and page source, and takes the toasts out of the latter. */
final class UiAutomator2Camera implements ScreenCapture {
    /** For how long the driver keeps a toast in the page source. */
    private static final Duration TOAST_LIFE = Duration.ofMillis(3_500);

    private final Session session;
    private final DeviceClock time;
    private final Consumer<String> notes;
    private final Map<String, Long> showingSince = new HashMap<>();
    private final List<DeviceEvent> toasts = new ArrayList<>();
    private boolean toldOfFailure;

    UiAutomator2Camera(Session session, DeviceClock time, Consumer<String> notes) {
        this.session = session;
        this.time = time;
        this.notes = notes;
    }

    @Override
    public Screenshot screenshot() {
        try {
            return PngFinder.in(session.ask("take a screenshot", driver -> driver.getScreenshotAs(OutputType.BYTES)))
                    .orElseGet(this::withheld);
        } catch (RefusedException e) {
            if (!e.reason().contains("secure")) {
                throw e;
            }
            return withheld();
        }
    }

    @Override
    public Screen describe(Screenshot screenshot) {
        List<Node> roots = roots();
        List<String> showing = roots.stream()
                .filter(UiAutomator2Camera::isToast)
                .map(Node::text)
                .toList();
        long now = time.millis();
        showingSince
                .entrySet()
                .removeIf(toast -> !showing.contains(toast.getKey()) || now - toast.getValue() > TOAST_LIFE.toMillis());
        for (String text : showing) {
            if (showingSince.putIfAbsent(text, now) == null) {
                toasts.add(new DeviceEvent(DeviceEvent.Kind.TOAST, text));
            }
        }
        return foreground()
                .screen(
                        screenshot,
                        roots.stream().filter(root -> !isToast(root)).toList());
    }

    List<DeviceEvent> takeToasts() {
        List<DeviceEvent> taken = List.copyOf(toasts);
        toasts.clear();
        return taken;
    }

    private List<Node> roots() {
        try {
            List<Node> roots =
                    HierarchyXml.parse(session.ask("read the screen", driver -> driver.getPageSource() + ""));
            toldOfFailure = false;
            return roots;
        } catch (RefusedException | BadHierarchyException e) {
            if (!toldOfFailure) {
                toldOfFailure = true;
                notes.accept("No hierarchy for this screen (" + e.getMessage()
                        + "). Going on with the picture and the grid, which need a model.");
            }
            return List.of();
        }
    }

    Foreground foreground() {
        var mobile = new Mobile(session);
        try {
            return new Foreground(
                    mobile.ask(MobileCommand.CURRENT_PACKAGE).toString(),
                    mobile.ask(MobileCommand.CURRENT_ACTIVITY).toString());
        } catch (RefusedException nothingHasFocus) {
            return Foreground.UNKNOWN;
        }
    }

    private Screenshot withheld() {
        Dimension size = session.ask(
                "read the screen's size", driver -> driver.manage().window().getSize());
        return OutlinePicture.black(size.width, size.height);
    }

    private static boolean isToast(Node node) {
        return node.className().equals("android.widget.Toast");
    }
}
