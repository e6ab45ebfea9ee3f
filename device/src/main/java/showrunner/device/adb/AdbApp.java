package showrunner.device.adb;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.android.AndroidApp;
import showrunner.device.android.InstallFailure;
import showrunner.device.remote.AndroidBackend;
import showrunner.device.remote.DeviceClock;

/** Installs, launches, stops and wipes the app under test. */
record AdbApp(Adb adb, AndroidApp app, DeviceClock time) implements AndroidBackend.App {
    private static final Duration INSTALLATION = Duration.ofMinutes(5);
    private static final Duration FIRST_FRAME = Duration.ofSeconds(10);
    private static final Duration SLOW_START = Duration.ofSeconds(50);
    private static final String FOCUS = "(dumpsys window displays; dumpsys window windows) | grep mCurrentFocus=";
    private static final String LAUNCHER = "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER";
    private static final Pattern VERSION = Pattern.compile("versionName=(.*)");

    /** Keeps the data of an earlier version. Permissions are left for the app to ask. */
    void install() {
        Path apk = app.apk();
        if (apk == null) {
            requireInstalled();
            return;
        }
        Output output = adb.attempt(
                        List.of("install", "-r", "-t", apk.toAbsolutePath().toString()), "", INSTALLATION, true)
                .orElseThrow(() -> adb.hung("install; it may be asking for a confirmation", INSTALLATION));
        if (output.exit() != 0 || !output.all().contains("Success")) {
            throw InstallFailure.of(app, adb.serial(), output.complaint());
        }
    }

    void requireInstalled() {
        if (!adb.ask("pm path " + app.name() + "; true").text().contains("package:")) {
            throw new BadAppException(app.name() + " is not installed on " + adb.serial()
                    + ". Give --app its APK, or see: adb -s " + adb.serial() + " shell pm list packages");
        }
    }

    String version() {
        Matcher version = VERSION.matcher(adb.ask("dumpsys package " + app.name() + " | grep versionName=")
                .text());
        return version.find() ? version.group(1).strip() : app.version();
    }

    @Override
    public void launch() {
        // Resolving gives the system's chooser when there are two launcher icons, as with LeakCanary; so list them.
        String component = adb.ask("cmd package query-activities --brief " + LAUNCHER + " " + app.name())
                .text()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith(app.name() + "/") && !line.contains("leakcanary"))
                .findFirst()
                .orElseThrow(() -> new DeviceException(app.name() + " has no launcher activity on " + adb.serial()
                        + ". It may be disabled: adb -s " + adb.serial() + " shell pm enable " + app.name()));
        adb.act("wake the screen", "input keyevent KEYCODE_WAKEUP; wm dismiss-keyguard", Adb.COMMAND);
        String start = "am start -W " + LAUNCHER + " -f 0x10200000 -n " + Adb.quote(component);
        adb.attempt(List.of("shell", start), "", FIRST_FRAME, true)
                .ifPresentOrElse(this::requireStarted, this::awaitWindow);
    }

    /** For some apps that start well, Android never reports the first frame. Until there is one, nothing has the focus. */
    private void awaitWindow() {
        long end = time.millis() + SLOW_START.toMillis();
        while (!adb.ask(FOCUS).text().contains("mCurrentFocus=Window") && time.millis() < end) {
            time.pause(Duration.ofMillis(500));
        }
    }

    private void requireStarted(Output output) {
        if (output.exit() != 0 || output.all().lines().anyMatch(line -> line.startsWith("Error"))) {
            throw new DeviceException(adb.serial() + " could not launch " + app.name() + ": " + output.complaint());
        }
    }

    @Override
    public void stop() {
        adb.require("stop the app", "am force-stop " + app.name());
    }

    @Override
    public void uninstall() {
        adb.require("remove " + app.name(), "pm uninstall " + app.name());
    }

    @Override
    public void wipe() {
        Output output = adb.act("wipe the app's data", "pm clear " + app.name(), Adb.COMMAND);
        if (!output.text().contains("Success")) {
            throw new DeviceException(adb.serial() + " refused to wipe the data of " + app.name() + " ("
                    + output.complaint() + "). Leave out --reset, or allow it in the developer options.");
        }
    }
}
