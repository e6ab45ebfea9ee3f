package showrunner.device.adb;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.DeviceInfo;
import showrunner.device.DeviceRequest;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.android.AndroidApp;
import showrunner.device.android.DeclaredHints;
import showrunner.device.remote.AndroidBackend;
import showrunner.device.remote.Backend;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.Stroke;

/** A phone or an emulator that adb reaches. */
public final class AdbBackend extends AndroidBackend {
    private static final int OLDEST_API = 24;
    private static final Duration COMING_ONLINE = Duration.ofSeconds(90);
    private static final int FIRST_API_WITH_HINTS = 35;

    /** Well past the five seconds after which Android declares an ANR; a frozen app would hold the key for thirty. */
    private static final Duration IDLE_KEY = Duration.ofSeconds(10);

    /** Half of the shortest toast. */
    private static final Duration BETWEEN_TOAST_LOOKS = Duration.ofSeconds(1);

    private final Adb adb;
    private final DeviceClock time;
    private final AdbCamera camera;
    private final AdbLog log;
    private final AdbToasts toasts;
    private final AdbKeyboard keyboard;
    private final @Nullable MissingHints hints;
    private final AdbTyping typing;
    private final DeviceInfo info;
    private @Nullable Screen seenSinceLastAction;
    private long lastToastLook;

    private AdbBackend(AdbApp app, int api, Consumer<String> notes, DeviceClock time) {
        super(app, new AdbSettings(app.adb(), api));
        this.time = time;
        adb = app.adb();
        camera = new AdbCamera(adb, notes);
        log = new AdbLog(adb, app.app().name());
        toasts = new AdbToasts(adb, app.app().name(), api);
        keyboard = new AdbKeyboard(adb);
        hints = api < FIRST_API_WITH_HINTS
                ? new MissingHints(DeclaredHints.in(app.app(), notes), keyboard::fieldHint)
                : null;
        typing = new AdbTyping(adb, api, time);
        info = new DeviceInfo(name(adb, api), app.app().name(), app.version(), false);
    }

    /** @param serial empty for the device that ANDROID_SERIAL names, or else the only one */
    public static Backend open(String serial, DeviceRequest request, DeviceClock time) {
        AndroidApp target = AndroidApp.of(request.app());
        AdbRunner program = AdbProgram.find(request.environment());
        String chosen = new DeviceChoice(program, time, request.notes()).choose(wanted(serial, request), COMING_ONLINE);
        var adb = new Adb(program, chosen, time, request.notes());
        BootWait.await(adb, time, request.notes());
        int api = api(adb);
        var app = new AdbApp(adb, target, time);
        app.install();
        return new AdbBackend(app, api, request.notes(), time);
    }

    /** The name of the device that {@link #open} would use. Nothing is waited for or changed. */
    public static String check(String serial, DeviceRequest request) {
        AdbRunner program = AdbProgram.find(request.environment());
        String chosen = new DeviceChoice(program, DeviceClock.REAL, request.notes())
                .choose(wanted(serial, request), Duration.ZERO);
        var adb = new Adb(program, chosen, DeviceClock.REAL, request.notes());
        if (!BootWait.isComplete(adb)) {
            throw new DeviceException(chosen + " is still booting. A run waits for it.");
        }
        if (!request.app().isEmpty()) {
            AndroidApp target = AndroidApp.of(request.app());
            if (target.apk() == null) {
                new AdbApp(adb, target, DeviceClock.REAL).requireInstalled();
            }
        }
        return name(adb, api(adb));
    }

    private static String wanted(String serial, DeviceRequest request) {
        return serial.isEmpty() ? request.environment().getOrDefault("ANDROID_SERIAL", "") : serial;
    }

    private static int api(Adb adb) {
        String level = adb.ask("getprop ro.build.version.sdk").text().strip();
        if (!level.matches("\\d{1,4}") || Integer.parseInt(level) < OLDEST_API) {
            throw new DeviceException(
                    adb.serial() + " has API level " + level + ". Use a device with Android 7 or later.");
        }
        return Integer.parseInt(level);
    }

    private static String name(Adb adb, int api) {
        return adb.ask("getprop ro.product.model").text().strip() + " (" + adb.serial() + ", API " + api + ")";
    }

    @Override
    public DeviceInfo info() {
        return info;
    }

    @Override
    public Optional<String> serial() {
        return Optional.of("adb-" + adb.serial());
    }

    @Override
    public Screenshot screenshot() {
        if (time.millis() - lastToastLook >= BETWEEN_TOAST_LOOKS.toMillis()) {
            lookForToasts();
        }
        return camera.screenshot();
    }

    @Override
    public Screen describe(Screenshot screenshot) {
        // A dump can take longer than a toast shows.
        lookForToasts();
        Screen dumped = camera.describe(screenshot);
        Screen screen = hints == null ? dumped : hints.restore(dumped);
        seenSinceLastAction = screen;
        return screen;
    }

    @Override
    public void touch(Touch touch, Point at) {
        String point = at.x() + " " + at.y();
        act(
                "touch the screen",
                switch (touch) {
                    case TAP -> "input tap " + point;
                    case LONG_TAP -> "input swipe " + point + " " + point + " 1000";
                    // The two overlap, because input takes longer to start than a double tap allows.
                    // The pause is the middle of the 40 to 300 ms that Android accepts.
                    case DOUBLE_TAP -> "input tap " + point + " & sleep 0.17; input tap " + point + " && wait $!";
                });
    }

    @Override
    public void type(@Nullable Point at, String text) {
        Screen seen = seenSinceLastAction;
        seenSinceLastAction = null;
        if (hints != null) {
            hints.typed(text);
        }
        typing.replace(at, text, seen);
    }

    @Override
    public void stroke(Stroke stroke) {
        Point from = stroke.from();
        Point to = stroke.to();
        act(
                "swipe",
                "input swipe " + from.x() + " " + from.y() + " " + to.x() + " " + to.y() + " "
                        + stroke.duration().toMillis());
    }

    @Override
    public void press(Key key) {
        act("press a key", "input keyevent " + key.code());
    }

    @Override
    public void sendIdleKey() {
        if (camera.foreground().app().equals(info.app())) {
            // By its name: an older input takes the code 0 for the digit.
            adb.attempt(List.of("shell", "input keyevent KEYCODE_UNKNOWN"), "", IDLE_KEY, true);
        }
    }

    @Override
    public List<Bounds> keyboard() {
        return keyboard.areas();
    }

    @Override
    public void launch() {
        seenSinceLastAction = null;
        super.launch();
    }

    @Override
    public List<DeviceEvent> events() {
        return Stream.concat(toasts.take().stream(), log.take().stream()).toList();
    }

    @Override
    public void close() {
        // Each command is a process of its own, so none is left. The adb server is the user's.
    }

    private void act(String what, String script) {
        seenSinceLastAction = null;
        toasts.during(what, script);
    }

    private void lookForToasts() {
        toasts.look();
        lastToastLook = time.millis();
    }
}
