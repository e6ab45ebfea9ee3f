package showrunner.device.appium;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebElement;
import showrunner.device.BadAppException;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.device.DeviceRequest;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.UnsupportedActionException;
import showrunner.device.android.AndroidApp;
import showrunner.device.android.AppLog;
import showrunner.device.android.LogLine;
import showrunner.device.remote.Backend;
import showrunner.device.remote.Stroke;
import showrunner.device.remote.Time;

/** An Android app behind Appium's UiAutomator2 driver. */
final class UiAutomator2Backend implements Backend {
    private static final int LONG_TAP_MILLIS = 1_000;
    private static final int TERMINATION_MILLIS = 10_000;
    private static final Duration FOCUSING = Duration.ofMillis(300);

    private final Session session;
    private final Mobile mobile;
    private final Time time;
    private final Consumer<String> notes;
    private final UiAutomator2Camera camera;
    private final UiAutomator2Settings settings;
    private final AppLog log;
    private final DeviceInfo info;
    private boolean toldOfMissingLog;

    UiAutomator2Backend(Session session, AndroidApp app, DeviceRequest request, Time time) {
        this.session = session;
        this.mobile = new Mobile(session);
        this.time = time;
        this.notes = request.notes();
        this.camera = new UiAutomator2Camera(session, time, notes);
        this.settings = new UiAutomator2Settings(session, notes);
        this.log = new AppLog(app.name());
        String name = session.capability("deviceModel") + " (" + session.capability("deviceUDID") + ", API "
                + session.capability("deviceApiLevel") + ", Appium)";
        this.info = new DeviceInfo(name.strip(), app.name(), app.version(), false);
        Path apk = app.apk();
        if (apk != null && !SessionCapabilities.prefixed(request.capabilities()).containsKey("appium:app")) {
            // With noReset the driver leaves an installed app as it is, and yesterday's build would be tested.
            Map<String, Object> install =
                    Map.of("appPath", apk.toAbsolutePath().toString(), "replace", true, "allowTestPackages", true);
            session.prepare("install " + apk, driver -> driver.executeScript("mobile: installApp", install));
        } else if (Boolean.FALSE.equals(mobile.ask("isAppInstalled", appId()))) {
            throw new BadAppException(app.name() + " is not installed on " + info.name() + ". Give --app its APK.");
        }
    }

    @Override
    public DeviceInfo info() {
        return info;
    }

    @Override
    public Optional<String> serial() {
        return Optional.of(session.capability("deviceUDID"))
                .filter(udid -> !udid.isEmpty())
                .map(udid -> "appium-" + udid);
    }

    @Override
    public Screenshot screenshot() {
        return camera.screenshot();
    }

    @Override
    public Screen describe(Screenshot screenshot) {
        return camera.describe(screenshot);
    }

    @Override
    public void touch(Touch touch, Point at) {
        switch (touch) {
            case TAP -> mobile.act("clickGesture", Map.of("x", at.x(), "y", at.y()));
            case DOUBLE_TAP -> mobile.act("doubleClickGesture", Map.of("x", at.x(), "y", at.y()));
            case LONG_TAP ->
                mobile.act("longClickGesture", Map.of("x", at.x(), "y", at.y(), "duration", LONG_TAP_MILLIS));
        }
    }

    @Override
    public void type(@Nullable Point at, String text) {
        if (text.endsWith("\\n")) {
            throw new UnsupportedActionException(
                    "Appium would press Enter for the backslash and n that end this text. --device adb can type it.");
        }
        if (at != null) {
            touch(Touch.TAP, at);
            time.pause(FOCUSING);
        }
        Optional<String> field = focusedElement();
        if (field.isPresent()) {
            try {
                mobile.act("replaceElementValue", Map.of("elementId", field.get(), "text", text));
            } catch (RefusedException e) {
                throw new UnsupportedActionException("What has the focus takes no text. " + e.getMessage());
            }
        } else {
            // A game or a canvas has no element, but it listens to the keyboard.
            mobile.act("type", Map.of("text", text));
        }
    }

    @Override
    public void stroke(Stroke stroke) {
        Point from = stroke.from();
        Point to = stroke.to();
        boolean sideways = from.y() == to.y();
        int length = Math.max(1, Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()));
        // The driver starts at the edge of the area that it is given, so the area is the stroke itself.
        mobile.act(
                stroke.fling() ? "swipeGesture" : "scrollGesture",
                Map.of(
                        "left",
                        Math.min(from.x(), to.x()) - (sideways ? 0 : 1),
                        "top",
                        Math.min(from.y(), to.y()) - (sideways ? 1 : 0),
                        "width",
                        sideways ? length : 2,
                        "height",
                        sideways ? 2 : length,
                        "direction",
                        (stroke.fling() ? stroke.finger() : stroke.finger().opposite())
                                .name()
                                .toLowerCase(Locale.ROOT),
                        "percent",
                        1.0,
                        "speed",
                        Math.max(100, length * 1_000L / stroke.duration().toMillis())));
    }

    @Override
    public void press(Key key) {
        mobile.act("pressKey", Map.of("keycode", key.code()));
    }

    /** Not by hideKeyboard, whose Escape also closes dialogs. */
    @Override
    public void hideKeyboard() {
        if (Boolean.TRUE.equals(mobile.ask("isKeyboardShown", Map.of()))) {
            press(Key.BACK);
            time.pause(FOCUSING);
        }
    }

    @Override
    public void launch() {
        mobile.ask("activateApp", appId());
        // The driver returns once the intent is sent, and a cold start can leave the launcher in view for seconds.
        for (int tries = 0; tries < 20 && isStarting(); tries++) {
            time.pause(Duration.ofMillis(250));
        }
    }

    @Override
    public void stop() {
        mobile.ask("terminateApp", Map.of("appId", info.app(), "timeout", TERMINATION_MILLIS));
    }

    @Override
    public void wipe() {
        mobile.ask("clearApp", appId());
    }

    @Override
    public List<DeviceEvent> events() {
        var events = new ArrayList<>(camera.takeToasts());
        try {
            String lines = session
                    .ask(
                            "read the log",
                            driver -> driver.manage().logs().get("logcat").getAll())
                    .stream()
                    .map(LogEntry::getMessage)
                    .collect(Collectors.joining("\n"));
            events.addAll(log.read(LogLine.parse(lines)));
        } catch (RefusedException e) {
            if (!toldOfMissingLog) {
                toldOfMissingLog = true;
                notes.accept(
                        e.getMessage() + ". Crashes and ANRs will go unseen; turn device logs on in capabilities:.");
            }
        }
        return events;
    }

    @Override
    public String read(Condition condition) {
        return settings.read(condition);
    }

    @Override
    public void write(Condition condition, String value) {
        settings.write(condition, value);
    }

    @Override
    public void close() {
        session.close();
    }

    private boolean isStarting() {
        int inForeground = 4;
        return mobile.ask("queryAppState", appId()) instanceof Number state && state.intValue() != inForeground;
    }

    private Optional<String> focusedElement() {
        return session.ask("find the focused field", driver -> {
            try {
                return Optional.ofNullable(((RemoteWebElement) driver.switchTo().activeElement()).getId());
            } catch (NoSuchElementException e) {
                return Optional.empty();
            }
        });
    }

    private Map<String, Object> appId() {
        return Map.of("appId", info.app());
    }
}
