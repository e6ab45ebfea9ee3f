package showrunner.device.appium;

import io.appium.java_client.remote.options.BaseOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import showrunner.device.BadDeviceException;
import showrunner.device.DeviceException;

/** What a session is asked for: the defaults, and over them the user's own. */
final class SessionCapabilities {
    /** A heartbeat keeps the session alive. This only frees the device after the process was killed. */
    private static final int IDLE_SECONDS = 600;

    private SessionCapabilities() {}

    /** No app is named: with noReset the driver would leave yesterday's build in place, so it is installed later. */
    static Map<String, Object> android(Map<String, Object> configured) {
        Map<String, Object> own = prefixed(configured);
        if (isSet(own, "appium:fullReset", true) || isSet(own, "appium:noReset", false)) {
            throw new BadDeviceException(
                    "capabilities: noReset: false and fullReset: true would wipe the app's data with "
                            + "every new session. Remove them, and use --reset to wipe it before each scenario.");
        }
        var all = new LinkedHashMap<String, Object>();
        all.put("platformName", "Android");
        all.put("appium:automationName", "UiAutomator2");
        all.put("appium:noReset", true);
        all.put("appium:noSign", true);
        all.put("appium:autoLaunch", false);
        all.put("appium:newCommandTimeout", IDLE_SECONDS);
        // Settling is done here, by the pictures; the driver's own wait would take 10 s on any animated screen.
        all.put("appium:settings[waitForIdleTimeout]", 100);
        all.put("appium:settings[snapshotMaxDepth]", 200);
        all.putAll(own);
        return all;
    }

    static Map<String, Object> web(Map<String, Object> configured) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        var all = new LinkedHashMap<String, Object>();
        all.put("platformName", system.startsWith("windows") ? "windows" : system.startsWith("mac") ? "mac" : "linux");
        all.put("browserName", "chrome");
        all.put("unhandledPromptBehavior", "ignore");
        all.put("pageLoadStrategy", "eager");
        all.put("goog:loggingPrefs", Map.of("browser", "WARNING"));
        all.put("appium:automationName", "Chromium");
        all.put("appium:newCommandTimeout", IDLE_SECONDS);
        // The driver kills any other chromedriver on its port, and all sessions have the same one by default.
        all.put("appium:chromedriverPort", freePort());
        all.putAll(prefixed(configured));
        return all;
    }

    /** Appium wants its own capabilities prefixed, and also takes them together under "appium:options". */
    static Map<String, Object> prefixed(Map<String, Object> configured) {
        var all = new LinkedHashMap<String, Object>();
        configured.forEach((name, value) -> all.put(BaseOptions.toW3cName(name), value));
        if (all.get("appium:options") instanceof Map<?, ?> options) {
            all.remove("appium:options");
            options.forEach((name, value) -> all.put(BaseOptions.toW3cName(String.valueOf(name)), value));
        }
        return all;
    }

    private static boolean isSet(Map<String, Object> capabilities, String name, boolean value) {
        return String.valueOf(capabilities.get(name)).equalsIgnoreCase(Boolean.toString(value));
    }

    private static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new DeviceException("No port is free for chromedriver: " + e.getMessage(), e);
        }
    }
}
