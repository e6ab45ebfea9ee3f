package showrunner.device.selftest;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.BadAppException;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.DeviceEvent.Kind;
import showrunner.device.DeviceException;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.device.UnsupportedActionException;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.RemoteDevice;
import showrunner.device.selftest.Trial.Outcome;

/** Installs a small app on a phone, tries what a run needs through the code that a run uses, and removes the app. */
public final class SelfTest {
    private static final String ASCII = "It's 100%s \"right\"";
    private static final String UNICODE = "Grüße 世界 🎧";
    private static final int FRAMES = 6;

    private final SelfTestApp app;
    private final Consumer<Trial> results;

    private SelfTest(SelfTestApp app, Consumer<Trial> results) {
        this.app = app;
        this.results = results;
    }

    public static Path apk() {
        return Path.of(System.getProperty("showrunner.home", "."), "demo", "self-test.apk");
    }

    /**
     * @param phone one that adb or Appium reaches; its app is not touched
     * @param results is given each trial as it ends
     * @return the phone's model and Android version, without its serial number
     */
    public static String run(DeviceRequest phone, Consumer<Trial> results) {
        return run(open(phone), results);
    }

    /** @param device has the app installed, and is closed */
    static String run(RemoteDevice device, Consumer<Trial> results) {
        try (device) {
            device.uninstallOnClose();
            new SelfTest(new SelfTestApp(device), results).tryAll();
            return device.info().name().replaceFirst("(?s)\\(.*, API", "(API");
        }
    }

    private static RemoteDevice open(DeviceRequest phone) {
        String apk = apk().toString();
        Devices.checkApp(apk);
        try {
            return (RemoteDevice) Devices.open(new DeviceRequest(
                    phone.device(), apk, phone.capabilities(), phone.folder(), phone.notes(), phone.environment()));
        } catch (BadAppException e) {
            throw new DeviceException(e.getMessage() + " If capabilities: name an app, they must name " + apk
                    + " for the self-test, or its upload.");
        }
    }

    private void tryAll() {
        if (!attempt("start", this::start)) {
            return;
        }
        attempt("tap", this::tap);
        attempt("double tap", this::doubleTap);
        attempt("empty field", this::emptyField);
        attempt("typing", () -> type(ASCII, "Text arrives as written."));
        attempt("keyboard", this::underKeyboard);
        attempt("unicode", () -> type(UNICODE, "Any script and emoji can be typed."));
        attempt("toast", this::toast);
        attempt("rotation", this::rotation);
        attempt("crash", this::crash);
        attempt("freeze", this::freeze);
    }

    private Result start() {
        app.start();
        return Result.of(app.says("Ready"), "The app starts, and its controls are read.", "It shows another screen.");
    }

    private Result tap() {
        app.tap("tap");
        return Result.of(app.says("Tapped"), "A tap arrives.", "A tap did not reach its button.");
    }

    private Result doubleTap() {
        app.perform(Action.touch(ActionKind.DOUBLE_TAP, app.control("twice").touch()));
        return Result.of(
                app.says("Tapped twice"),
                "A double tap arrives as one.",
                "The two taps came too far apart, or too close. Try the other of adb and Appium.");
    }

    private Result emptyField() {
        Control field = app.control("field");
        return Result.of(
                field.value().isEmpty() && field.label().equals("Some words"),
                "A hint is told from content.",
                "An empty field's hint was taken for its content. Try --device appium:URL.");
    }

    private Result type(String text, String success) {
        app.perform(Action.input(app.control("field").touch(), text));
        return Result.of(
                app.control("field").value().equals(text),
                success,
                "The field holds other text than was typed. Turn off the keyboard's auto-correction.");
    }

    private Result underKeyboard() {
        boolean covered = app.screen().keyboard().contains(app.control("bottom").touch());
        String before = app.control("field").value();
        app.tap("bottom");
        boolean reached =
                app.says("Tapped the bottom") && app.control("field").value().equals(before);
        return reached && !covered
                ? new Result(Outcome.LIMITED, "No keyboard covered the button, so a tap under one was not tried.")
                : Result.of(
                        reached,
                        "A button under the keyboard is reached.",
                        "A tap under the keyboard missed its button. Try another keyboard app.");
    }

    private Result toast() {
        app.tap("toast");
        return Result.of(
                app.did(Kind.TOAST, "A short toast"),
                "A toast is read.",
                "A toast went unseen, so an expectation of one would break. Try the other of adb and Appium.");
    }

    private Result rotation() {
        app.perform(Action.of(ActionKind.LANDSCAPE));
        Bounds turned = app.screen().bounds();
        app.tap("tap");
        return Result.of(
                turned.width() > turned.height() && app.says("Tapped"),
                "The screen turns, and a tap arrives in landscape.",
                "The screen did not turn, or a tap missed in landscape.");
    }

    private Result crash() {
        app.start();
        app.tap("crash");
        return Result.of(
                app.did(Kind.CRASH, "crashes on purpose"),
                "A crash is seen, with its trace.",
                "A crash went unseen. Turn logging on in the developer options, or device logs in capabilities:.");
    }

    private Result freeze() {
        app.start();
        app.tap("freeze");
        return Result.of(
                app.did(Kind.ANR, ""),
                "A freeze is seen, with the tap that caused it.",
                "A freeze went unseen: Android logged no ANR in time.");
    }

    private boolean attempt(String name, Supplier<Result> trial) {
        long start = DeviceClock.REAL.millis();
        var evidence = new ArrayList<String>();
        Result result;
        try {
            result = trial.get();
        } catch (UnsupportedActionException | DeviceException e) {
            Outcome outcome = e instanceof DeviceException ? Outcome.FAILS : Outcome.LIMITED;
            result = new Result(outcome, String.valueOf(e.getMessage()));
            evidence.addAll(trace(e));
        }
        evidence.addAll(app.takeEvidence());
        results.accept(new Trial(name, result.outcome, result.message, DeviceClock.REAL.millis() - start, evidence));
        return result.outcome != Outcome.FAILS;
    }

    /** Where an error arose. Its message is left out, since it may name the phone, a server or a file. */
    public static List<String> trace(RuntimeException error) {
        return Arrays.stream(error.getStackTrace())
                .limit(FRAMES)
                .map(frame -> error.getClass().getSimpleName() + " at " + frame)
                .toList();
    }

    private record Result(Outcome outcome, String message) {
        static Result of(boolean works, String success, String failure) {
            return works ? new Result(Outcome.WORKS, success) : new Result(Outcome.FAILS, failure);
        }
    }
}
