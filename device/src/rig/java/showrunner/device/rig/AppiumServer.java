package showrunner.device.rig;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A real Appium server with its real drivers. */
public final class AppiumServer implements AutoCloseable {
    public static final Path HOME = Programs.HOME.resolve("appium");

    private final String address;
    private final Child child;

    private AppiumServer(Path folder, String driver, Map<String, String> environment)
            throws IOException, InterruptedException {
        int port = Programs.freePort();
        address = "http://" + Programs.HOST + ":" + port;
        var all = new HashMap<>(environment);
        all.put("APPIUM_HOME", HOME.toString());
        all.put("TMPDIR", folder.toString());
        child = new Child(
                folder.resolve("appium-" + port + ".log"),
                all,
                Programs.onPath("node"),
                HOME.resolve("node_modules/appium/index.js"),
                "--address=" + Programs.HOST,
                "--port=" + port,
                "--use-drivers=" + driver,
                "--allow-insecure=uiautomator2:adb_shell",
                "--log-no-colors");
        child.await(() -> Programs.request("GET", address + "/status").contains("\"ready\":true"));
    }

    public static AppiumServer forChromium(Path folder) throws IOException, InterruptedException {
        return new AppiumServer(folder, "chromium", Map.of());
    }

    public static AppiumServer forAndroid(Path folder, AdbServer adb) throws IOException, InterruptedException {
        return new AppiumServer(folder, "uiautomator2", adb.environment());
    }

    /** A headless browser that resolves no name, so it reaches nothing but the tests' own servers. */
    public static Map<String, Object> chromiumCapabilities() {
        var arguments = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + Programs.HOST));
        if (System.getProperty("user.name").equals("root")) {
            arguments.add("--no-sandbox");
        }
        return Map.of(
                "executable",
                Programs.onPath("chromedriver").toString(),
                "autodownloadEnabled",
                false,
                "goog:chromeOptions",
                Map.of("binary", Programs.onPath("chromium").toString(), "args", arguments));
    }

    /** The stand-in phone has Appium's server built in, and no lock screen. */
    public static Map<String, Object> androidCapabilities(AdbServer adb, AdbDaemon phone) throws IOException {
        return Map.of(
                "udid", phone.serial(),
                "adbPort", adb.port(),
                "systemPort", Programs.freePort(),
                "suppressKillServer", true,
                "skipServerInstallation", true,
                "skipDeviceInitialization", true,
                "skipUnlock", true);
    }

    public String address() {
        return address;
    }

    @Override
    public void close() {
        child.close();
    }
}
