package showrunner.device.appium;

import io.appium.java_client.AppiumDriver;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.remote.http.HttpMethod;
import showrunner.device.DeviceException;
import showrunner.device.UnsupportedActionException;
import showrunner.device.remote.Settings;

/** Chromium made to behave as a phone's browser: its tabs, and the conditions that each of them must be told. */
final class Browser implements Settings {
    static final int WIDTH = 400;
    static final int HEIGHT = 800;
    static final int PIXEL_RATIO = 2;

    private static final String DEVTOOLS = "devTools";

    private final Session session;
    private final Map<Condition, String> conditions = new EnumMap<>(
            Map.of(Condition.ROTATION, "portrait", Condition.AIRPLANE_MODE, "off", Condition.DARK_MODE, "off"));
    private final Set<String> knownTabs = new HashSet<>();
    private String appTab = "";
    private String tab = "";
    private int generation = -1;

    Browser(Session session) {
        this.session = session;
    }

    /** Closes every tab and opens an empty one, which also ends the page's session storage and history. */
    void startAfresh() {
        appTab = session.ask("open a tab", driver -> {
            driver.switchTo().window(driver.getWindowHandles().iterator().next());
            return driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        });
        generation = session.generation();
        returnToApp();
    }

    /** Hides the app's page behind an empty tab. */
    void leaveApp() {
        enter(session.ask(
                "open a tab",
                driver -> driver.switchTo().newWindow(WindowType.TAB).getWindowHandle()));
    }

    void returnToApp() {
        session.ask("close the other tabs", driver -> {
            driver.getWindowHandles().stream()
                    .filter(other -> !other.equals(appTab))
                    .forEach(other -> driver.switchTo().window(other).close());
            return true;
        });
        enter(appTab);
    }

    boolean isInAppTab() {
        return tab.equals(appTab);
    }

    /** Goes where the user's eyes would: to a tab that the page has opened, or back from one that closed itself. */
    void followTabs() {
        Set<String> open = session.ask("list the tabs", AppiumDriver::getWindowHandles);
        if (generation != session.generation()) {
            throw new DeviceException("The browser was lost, and the page with it.");
        }
        open.stream().filter(other -> !knownTabs.contains(other)).findFirst().ifPresent(this::enter);
        if (!open.contains(tab)) {
            enter(appTab);
        }
    }

    /** Sends a command of the DevTools protocol, which WebDriver has no words for. */
    void devTools(String command, Map<String, Object> parameters) {
        session.act("run " + command, driver -> {
            driver.addCommand(HttpMethod.POST, "/session/:sessionId/goog/cdp/execute", DEVTOOLS);
            driver.execute(DEVTOOLS, Map.of("cmd", command, "params", parameters));
        });
    }

    boolean isLandscape() {
        return read(Condition.ROTATION).equals("landscape");
    }

    @Override
    public String read(Condition condition) {
        String value = conditions.get(condition);
        if (value == null) {
            throw new UnsupportedActionException("A browser has no " + condition.words() + " setting.");
        }
        return value;
    }

    @Override
    public void write(Condition condition, String value) {
        conditions.put(condition, value);
        emulate();
    }

    /** A tab forgets some of this when it loads another page. */
    void emulate() {
        boolean landscape = isLandscape();
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of(
                        "width",
                        landscape ? HEIGHT : WIDTH,
                        "height",
                        landscape ? WIDTH : HEIGHT,
                        "deviceScaleFactor",
                        PIXEL_RATIO,
                        "mobile",
                        true,
                        "screenOrientation",
                        Map.of(
                                "type",
                                landscape ? "landscapePrimary" : "portraitPrimary",
                                "angle",
                                landscape ? 90 : 0)));
        devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        String scheme = read(Condition.DARK_MODE).equals("on") ? "dark" : "light";
        devTools(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        devTools("Network.enable", Map.of());
        devTools(
                "Network.emulateNetworkConditions",
                Map.of(
                        "offline", read(Condition.AIRPLANE_MODE).equals("on"),
                        "latency", 0,
                        "downloadThroughput", -1,
                        "uploadThroughput", -1));
    }

    private void enter(String next) {
        session.ask("switch tabs", driver -> driver.switchTo().window(next));
        tab = next;
        knownTabs.add(next);
        emulate();
    }
}
