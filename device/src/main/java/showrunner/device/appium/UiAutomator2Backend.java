package showrunner.device.appium;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.remote.RemoteWebElement;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.device.DeviceRequest;
import showrunner.device.Direction;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.UnsupportedActionException;
import showrunner.device.android.AndroidApp;
import showrunner.device.remote.AndroidBackend;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.Stroke;

/** An Android app behind Appium's UiAutomator2 driver. */
final class UiAutomator2Backend extends AndroidBackend {
    private static final int LONG_TAP_MILLIS = 1_000;
    private static final int UNKNOWN_KEY = 0;
    private static final Duration FOCUSING = Duration.ofMillis(300);

    private final Session session;
    private final Mobile mobile;
    private final DeviceClock time;
    private final UiAutomator2Camera camera;
    private final UiAutomator2Log log;
    private final DeviceInfo info;

    UiAutomator2Backend(Session session, UiAutomator2App app, DeviceRequest request, DeviceClock time) {
        super(app, new UiAutomator2Settings(session, request.notes()));
        AndroidApp target = app.app();
        this.session = session;
        this.mobile = new Mobile(session);
        this.time = time;
        this.camera = new UiAutomator2Camera(session, time, request.notes());
        this.log = new UiAutomator2Log(session, target.name(), request.notes());
        String name = session.capability("deviceModel") + " (" + session.capability("deviceUDID") + ", API "
                + session.capability("deviceApiLevel") + ", Appium)";
        this.info = new DeviceInfo(name.strip(), target.name(), target.version(), false);
        app.install(request.capabilities());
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
            case TAP -> mobile.act(MobileCommand.CLICK, at.x(), at.y());
            case DOUBLE_TAP -> mobile.act(MobileCommand.DOUBLE_CLICK, at.x(), at.y());
            case LONG_TAP -> mobile.act(MobileCommand.LONG_CLICK, at.x(), at.y(), LONG_TAP_MILLIS);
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
                mobile.act(MobileCommand.REPLACE_TEXT, field.get(), text);
            } catch (RefusedException e) {
                throw new UnsupportedActionException("What has the focus takes no text. " + e.getMessage());
            }
        } else {
            // A game or a canvas has no element, but it listens to the keyboard.
            mobile.act(MobileCommand.TYPE, text);
        }
    }

    @Override
    public void stroke(Stroke stroke) {
        Point from = stroke.from();
        Point to = stroke.to();
        boolean sideways = from.y() == to.y();
        int length = Math.max(1, Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()));
        // A swipe is named by the way of the finger, and a scroll by the opposite.
        Direction direction = stroke.fling() ? stroke.finger() : stroke.finger().opposite();
        // The driver starts at the edge of the area that it is given, so the area is the stroke itself.
        mobile.act(
                stroke.fling() ? MobileCommand.SWIPE : MobileCommand.SCROLL,
                Math.min(from.x(), to.x()) - (sideways ? 0 : 1),
                Math.min(from.y(), to.y()) - (sideways ? 1 : 0),
                sideways ? length : 2,
                sideways ? 2 : length,
                direction.name().toLowerCase(Locale.ROOT),
                1.0,
                Math.max(100, length * 1_000L / stroke.duration().toMillis()));
    }

    @Override
    public void press(Key key) {
        mobile.act(MobileCommand.PRESS_KEY, key.code());
    }

    @Override
    public void sendIdleKey() {
        if (camera.foreground().app().equals(info.app())) {
            try {
                mobile.prepare(MobileCommand.PRESS_KEY, UNKNOWN_KEY);
            } catch (RefusedException notDelivered) {
                // Android gives up on a key that waits for long. The log tells whether the app is to blame.
            }
        }
    }

    @Override
    public List<Bounds> keyboard() {
        return new UiAutomator2Keyboard(session).areas();
    }

    @Override
    public List<DeviceEvent> events() {
        var events = new ArrayList<>(camera.takeToasts());
        events.addAll(log.take());
        return events;
    }

    @Override
    public void close() {
        session.close();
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
}
