package showrunner.device.rig;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.OutlinePicture;

/** Stands in for a phone: it has a phone's settings, processes and log, and another device shows the app. */
public final class RigPhone {
    private static final String LAUNCHER = "com.android.launcher3";
    private static final String CHOOSER = "com.android.intentresolver";
    private static final Duration ANR_TIMEOUT = Duration.ofMillis(5_500);

    /** Ways in which real phones differ, or fail. */
    public enum Quirk {
        UNAUTHORISED,
        NEVER_IDLE,
        SECURE_WINDOW,
        REFUSES_TOUCHES,
        MULTI_LINE_FIELDS,
        /** Without one of these two, it has Android 15. */
        ANDROID_10,
        ANDROID_14,
        HARDWARE_KEYBOARD,
        START_NEVER_RETURNS,
        OTHER_BUILD_INSTALLED
    }

    private final Device device;
    private final Path folder;
    private final DeviceClock time;
    private final Set<Quirk> quirks = ConcurrentHashMap.newKeySet();
    private final Map<String, String> settings = new HashMap<>(Map.of(
            "accelerometer_rotation", "1",
            "user_rotation", "0",
            "airplane_mode_on", "0",
            "night", "no",
            "stay_on_while_plugged_in", "0"));
    private final Logcat log = new Logcat();
    private final RigKeyboard keyboard = new RigKeyboard(this);
    private final RigTouchScreen touchScreen = new RigTouchScreen(this);
    private final RigToasts toasts = new RigToasts();
    private final Screen home;
    private @Nullable Screen shown;
    private Screen lastDrawn;
    private volatile CountDownLatch instrumentation = new CountDownLatch(1);
    private boolean installed;
    private boolean running;
    private boolean frozen;
    private boolean anrDeclared;
    private boolean wiped = true;

    public RigPhone(Device device, Path folder, Quirk... quirks) {
        this(device, folder, DeviceClock.REAL, quirks);
    }

    /** @param time on which an input event waits for a frozen app */
    public RigPhone(Device device, Path folder, DeviceClock time, Quirk... quirks) {
        this.time = time;
        this.device = device;
        this.folder = folder;
        this.quirks.addAll(List.of(quirks));
        device.reset(true);
        Bounds size = device.observe().screen().bounds();
        home = screenOf(LAUNCHER, size);
        shown = home;
        lastDrawn = home;
    }

    private static Screen screenOf(String app, Bounds size) {
        var root = new Node("android.widget.FrameLayout", "", "", "", "", app, size, Set.of(), List.of());
        return new Screen(OutlinePicture.black(size.width(), size.height()), List.of(root), app, ".Main");
    }

    public Set<Quirk> quirks() {
        return quirks;
    }

    public Logcat log() {
        return log;
    }

    /** All but those that Appium's driver keeps for itself. */
    public synchronized Map<String, String> settings() {
        var own = new HashMap<>(settings);
        own.keySet().removeIf(name -> name.startsWith("hidden_api"));
        return own;
    }

    /** Ends Appium's server on the phone, as a shortage of memory does. */
    public void killInstrumentation() {
        instrumentation.countDown();
        instrumentation = new CountDownLatch(1);
    }

    boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    DeviceClock time() {
        return time;
    }

    Path folder() {
        return folder;
    }

    RigKeyboard keyboard() {
        return keyboard;
    }

    RigTouchScreen touchScreen() {
        return touchScreen;
    }

    String app() {
        return device.info().app();
    }

    String version() {
        return device.info().appVersion();
    }

    int api() {
        return has(Quirk.ANDROID_10) ? 29 : has(Quirk.ANDROID_14) ? 34 : 35;
    }

    String naturalSize() {
        return home.bounds().width() + "x" + home.bounds().height();
    }

    void instrument() throws InterruptedException {
        instrumentation.await();
    }

    synchronized String install() {
        if (has(Quirk.OTHER_BUILD_INSTALLED)) {
            return "Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: signatures do not match]\n";
        }
        installed = true;
        return "Success\n";
    }

    synchronized void uninstall() {
        wipe();
        installed = false;
    }

    public synchronized boolean isInstalled() {
        return installed;
    }

    synchronized boolean isRunning() {
        screen();
        return running;
    }

    void start() {
        keyboard.forgetField();
        synchronized (this) {
            if (isRunning()) {
                perform(Action.of(ActionKind.LAUNCH));
                return;
            }
            running = true;
            log.started(app());
            if (wiped) {
                wiped = false;
                device.reset(true);
                shown = null;
            } else {
                perform(Action.of(ActionKind.RESTART));
            }
        }
    }

    synchronized void stop() {
        screen();
        running = false;
        frozen = false;
        anrDeclared = false;
        shown = home;
        toasts.clear();
    }

    synchronized void wipe() {
        stop();
        wiped = true;
    }

    synchronized String setting(String name) {
        return settings.getOrDefault(name, "null");
    }

    synchronized void set(String name, String value) {
        if (value.equals("null")) {
            settings.remove(name);
            return;
        }
        if (value.equals(settings.put(name, value))) {
            return;
        }
        switch (name) {
            case "user_rotation" -> perform(Action.of(value.equals("0") ? ActionKind.PORTRAIT : ActionKind.LANDSCAPE));
            case "airplane_mode_on" -> perform(Action.of(ActionKind.AIRPLANE_MODE, value.equals("1") ? "on" : "off"));
            case "night" -> perform(Action.of(ActionKind.DARK_MODE, value.equals("yes") ? "on" : "off"));
            case "font_scale" -> perform(Action.of(ActionKind.FONT_SCALE, value));
            default -> screen();
        }
    }

    /** The click that froze the app was answered before it ran. Only the next event waits, and makes it an ANR. */
    synchronized void awaitApp() {
        if (shown == null) {
            screen();
        }
        if (frozen) {
            time.pause(ANR_TIMEOUT);
            if (!anrDeclared) {
                anrDeclared = true;
                log.notResponding(app());
            }
        }
    }

    synchronized boolean isFrozen() {
        screen();
        return frozen;
    }

    /** Android 15 takes the tool of an injected touch for a stylus, and gives a lesson instead of the keyboard. */
    boolean teachesHandwriting() {
        return api() >= 35 && !setting("stylus_handwriting_enabled").equals("0");
    }

    void press(int key) {
        switch (key) {
            case 3 -> perform(Action.of(ActionKind.HOME));
            case 4 -> {
                if (keyboard.area().area() > 0) {
                    hideKeyboard();
                } else {
                    perform(Action.of(screen().app().equals(CHOOSER) ? ActionKind.LAUNCH : ActionKind.BACK));
                }
            }
            case 66 -> {
                if (has(Quirk.MULTI_LINE_FIELDS)) {
                    keyboard.type("\n");
                } else {
                    keyboard.forgetField();
                    perform(Action.of(ActionKind.ENTER));
                }
            }
            case 0 -> screen();
            default -> throw new IllegalArgumentException("no key " + key);
        }
    }

    synchronized void perform(Action action) {
        touchScreen.deliver();
        if (frozen) {
            return;
        }
        toasts.clear();
        device.perform(action);
        shown = running ? null : home;
    }

    Optional<Node> focusedField() {
        return screen().nodes()
                .filter(node -> node.has(Node.Flag.EDITABLE) && node.has(Node.Flag.FOCUSED))
                .findFirst();
    }

    byte[] screenshot() {
        Screenshot picture = screen().screenshot();
        return (has(Quirk.SECURE_WINDOW) ? OutlinePicture.black(picture.width(), picture.height()) : picture).png();
    }

    RigToasts toasts() {
        screen();
        return toasts;
    }

    synchronized Screen screen() {
        touchScreen.deliver();
        if (shown == null) {
            Observation seen = device.observe();
            shown = seen.screen();
            seen.events().forEach(this::record);
            if (has(Quirk.HARDWARE_KEYBOARD) && shown.keyboard().area() > 0) {
                hideKeyboard();
                return screen();
            }
            lastDrawn = shown;
        }
        return shown;
    }

    private synchronized void hideKeyboard() {
        ((EmbeddedDevice) device).hideKeyboard();
        shown = null;
    }

    private void record(DeviceEvent event) {
        switch (event.kind()) {
            case TOAST -> toasts.show(app(), event.text());
            case CRASH, NATIVE_CRASH -> {
                log.crash(app(), event.text());
                running = false;
            }
            case ANR -> {
                frozen = true;
                shown = lastDrawn;
            }
            case LOG -> log.warn(event.text());
            case HANDOVER -> shown = screenOf(CHOOSER, home.bounds());
        }
    }
}
