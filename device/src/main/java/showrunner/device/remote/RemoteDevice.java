package showrunner.device.remote;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Arguments;
import showrunner.device.Bounds;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceInfo;
import showrunner.device.Observation;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.SystemPrompts;
import showrunner.device.remote.Backend.Key;
import showrunner.device.remote.Backend.Touch;
import showrunner.device.remote.Settings.Condition;

/** A device made of a back end's primitives. It closes itself when the JVM ends, as after Ctrl-C. */
public final class RemoteDevice implements Device {
    private static final Pattern HOME_SCREEN = Pattern.compile("(?i)launcher|trebuchet|\\.home$");
    /** Long enough for an activity to be stopped and its state saved. */
    private static final Duration IN_BACKGROUND = Duration.ofSeconds(2);

    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    private static final Set<ActionKind> MAY_HAND_OVER =
            EnumSet.of(ActionKind.TAP, ActionKind.LONG_TAP, ActionKind.DOUBLE_TAP, ActionKind.ENTER);

    private final Backend backend;
    private final DeviceClock time;
    private final Consumer<String> notes;
    private final ChangedSettings settings;
    private final FreezeWatch input;
    private final KeyboardAvoidance keyboard;
    private final Thread onExit = new Thread(this::close, "close-device");
    private Bounds display = new Bounds(0, 0, 0, 0);
    private @Nullable Screen observed;
    private @Nullable Screen beforeTyping;
    private boolean appInFront;
    private boolean mayHandOver;
    private boolean starting;
    private boolean uninstallOnClose;
    private boolean toldOfSecureScreen;
    private boolean closed;

    public RemoteDevice(Backend backend, Path folder, Consumer<String> notes, DeviceClock time) {
        this.backend = backend;
        this.time = time;
        this.notes = notes;
        Path record = backend.serial()
                .map(serial -> ChangedSettings.file(folder, serial))
                .orElse(null);
        this.settings = new ChangedSettings(backend, record, notes);
        this.input = new FreezeWatch(backend, time);
        this.keyboard = new KeyboardAvoidance(backend, input, time);
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** For an app of our own, which must not stay on the phone even after Ctrl-C. */
    public synchronized void uninstallOnClose() {
        uninstallOnClose = true;
    }

    @Override
    public DeviceInfo info() {
        return backend.info();
    }

    @Override
    public void reset(boolean wipe) {
        observed = null;
        beforeTyping = null;
        backend.stop();
        settings.restore();
        settings.changeIfOffered(Condition.STAY_AWAKE, "on");
        settings.changeIfOffered(Condition.STYLUS_HANDWRITING, "off");
        if (wipe) {
            backend.wipe();
        }
        // What the last scenario left in the log is not this one's.
        input.events();
        starting = true;
        mayHandOver = false;
        display = new Bounds(0, 0, 0, 0);
        backend.launch();
    }

    @Override
    public void perform(Action action) {
        Screen seen = observed;
        observed = null;
        beforeTyping = action.kind() == ActionKind.INPUT ? seen : null;
        starting = action.kind() == ActionKind.LAUNCH || action.kind() == ActionKind.RESTART;
        mayHandOver = appInFront && MAY_HAND_OVER.contains(action.kind());
        switch (action.kind()) {
            case TAP -> touch(Touch.TAP, action, seen);
            case LONG_TAP -> touch(Touch.LONG_TAP, action, seen);
            case DOUBLE_TAP -> touch(Touch.DOUBLE_TAP, action, seen);
            case INPUT -> type(action, seen);
            case SCROLL, SWIPE -> stroke(action);
            case HOME -> press(Key.HOME);
            case ENTER -> press(Key.ENTER);
            case BACK -> {
                // Or the key would only close the keyboard.
                keyboard.close();
                press(Key.BACK);
            }
            case LANDSCAPE, PORTRAIT -> {
                display = new Bounds(0, 0, 0, 0);
                settings.change(Condition.ROTATION, action.kind().word());
            }
            case WAIT -> time.pause(Duration.ofMillis(Arguments.millis(action, LONGEST_WAIT.toMillis())));
            case LAUNCH -> backend.launch();
            case AIRPLANE_MODE -> settings.change(Condition.AIRPLANE_MODE, Arguments.onOrOff(action));
            case DARK_MODE -> settings.change(Condition.DARK_MODE, Arguments.onOrOff(action));
            case FONT_SCALE -> settings.change(Condition.FONT_SCALE, Arguments.fontScale(action));
            case BACKGROUND -> {
                press(Key.HOME);
                time.pause(IN_BACKGROUND);
                backend.launch();
            }
            case RESTART -> {
                backend.stop();
                backend.launch();
            }
        }
    }

    @Override
    public Observation observe() {
        Observation settled = new Settler(new ProbingCapture(), time).settle();
        Screen screen = keyboard.mark(visible(settled.screen()));
        Screen typedOn = beforeTyping;
        beforeTyping = null;
        if (typedOn != null && keyboard.closeIfItDisplaced(typedOn, screen)) {
            return observe();
        }
        observed = screen.windows().isEmpty() ? null : screen;
        var events = new ArrayList<>(input.events());
        appInFront = screen.app().equals(info().app());
        if (mayHandOver && !appInFront && isAnotherApp(screen) && !FreezeWatch.died(events)) {
            events.add(new DeviceEvent(DeviceEvent.Kind.HANDOVER, screen.app()));
        }
        mayHandOver = false;
        List<Screen> between = settled.between().stream()
                .map(shown -> shown.app().isEmpty()
                        ? new Screen(shown.screenshot(), shown.windows(), screen.app(), screen.activity())
                        : shown)
                .toList();
        return new Observation(screen, between, events, settled.stable());
    }

    @Override
    public Screen capture() {
        Screenshot picture = backend.screenshot();
        Screen known = observed;
        // Reading the hierarchy takes seconds through adb, and the same picture has the same one.
        if (known != null
                && new TiledScreenshot(known.screenshot())
                        .changes(new TiledScreenshot(picture))
                        .isEmpty()) {
            return known;
        }
        return keyboard.mark(visible(backend.describe(picture)));
    }

    /** Synchronised so that a second caller, who may be about to halt the JVM, waits for the first to finish. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        // A cancelled run closes its device on an interrupted thread, where every wait would fail at once.
        boolean interrupted = Thread.interrupted();
        try {
            settings.close();
            if (uninstallOnClose) {
                backend.uninstall();
            }
        } finally {
            backend.close();
            forgetHook();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private boolean forgetHook() {
        try {
            return Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException shuttingDown) {
            return false;
        }
    }

    private void touch(Touch touch, Action action, @Nullable Screen seen) {
        Point at = keyboard.uncover(Objects.requireNonNull(action.at()), seen);
        input.gesture(() -> backend.touch(touch, at));
    }

    private void type(Action action, @Nullable Screen seen) {
        Point aim = action.at();
        Point at = aim == null ? null : keyboard.uncover(aim, seen);
        input.typing(() -> backend.type(at, Objects.requireNonNullElse(action.value(), "")));
    }

    private void press(Key key) {
        input.gesture(() -> backend.press(key));
    }

    private void stroke(Action action) {
        // A finger drawn across the keyboard would type a word.
        keyboard.close();
        if (display.area() == 0) {
            var picture = backend.screenshot();
            display = new Bounds(0, 0, picture.width(), picture.height());
        }
        var stroke = new Stroke(
                Arguments.area(action, display), Arguments.finger(action), action.kind() == ActionKind.SWIPE);
        input.gesture(() -> backend.stroke(stroke));
    }

    private Screen visible(Screen screen) {
        display = screen.bounds();
        if (!OutlinePicture.isWithheld(screen)) {
            return screen;
        }
        if (!toldOfSecureScreen) {
            toldOfSecureScreen = true;
            notes.accept("The app forbids screenshots of this screen (FLAG_SECURE), so its controls are shown as "
                    + "outlines. For real pictures, test a build that leaves the flag off.");
        }
        return OutlinePicture.of(screen);
    }

    private static boolean isAnotherApp(Screen screen) {
        return !screen.app().isEmpty()
                && !SystemPrompts.isPermissionPrompt(screen)
                && SystemPrompts.answer(screen).isEmpty()
                && !HOME_SCREEN.matcher(screen.app()).find();
    }

    /** A frozen app shows a still picture and gives no hierarchy, so it is probed between the two. */
    private final class ProbingCapture implements ScreenCapture {
        @Override
        public Screenshot screenshot() {
            return backend.screenshot();
        }

        @Override
        public Screen describe(Screenshot screenshot) {
            if (!starting) {
                input.probe();
            }
            Screen screen = backend.describe(screenshot);
            // A key that waits for an app's first window would turn a slow start into an ANR.
            if (starting && screen.windows().isEmpty()) {
                input.probe();
            }
            return screen;
        }
    }
}
