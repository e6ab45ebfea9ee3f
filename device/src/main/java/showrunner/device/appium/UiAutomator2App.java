package showrunner.device.appium;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;
import showrunner.device.android.AndroidApp;
import showrunner.device.android.InstallFailure;
import showrunner.device.remote.AndroidBackend;
import showrunner.device.remote.DeviceClock;

/** Installs, launches, stops and wipes the app under test. */
record UiAutomator2App(Session session, AndroidApp app, DeviceClock time) implements AndroidBackend.App {
    private static final long INSTALLATION_MILLIS = Duration.ofMinutes(5).toMillis();
    private static final int TERMINATION_MILLIS = 10_000;
    private static final int IN_FOREGROUND = 4;

    /** An app that the capabilities name has been installed by the server, from where only it can reach. */
    void install(Map<String, Object> configured) {
        Path apk = app.apk();
        String serial = session.capability("deviceUDID");
        if (apk == null || SessionCapabilities.prefixed(configured).containsKey("appium:app")) {
            if (Boolean.FALSE.equals(mobile().ask(MobileCommand.IS_INSTALLED, app.name()))) {
                throw new BadAppException(app.name() + " is not installed on " + serial + ". Give --app its APK.");
            }
            return;
        }
        try {
            mobile().prepare(MobileCommand.INSTALL, apk.toAbsolutePath().toString(), true, true, INSTALLATION_MILLIS);
        } catch (RefusedException e) {
            if (e.reason().contains("does not exist or is not accessible")) {
                throw new DeviceException("The Appium server is on another machine and cannot read " + apk
                        + ". Upload it, and name it under capabilities: as appium:app.");
            }
            throw e.isUnknownCommand() ? e : InstallFailure.of(app, serial, e.reason());
        }
    }

    @Override
    public void launch() {
        mobile().ask(MobileCommand.ACTIVATE, app.name());
        // The driver returns once the intent is sent, and a cold start can leave the launcher in view for seconds.
        for (int tries = 0; tries < 20 && isStarting(); tries++) {
            time.pause(Duration.ofMillis(250));
        }
    }

    @Override
    public void stop() {
        mobile().ask(MobileCommand.TERMINATE, app.name(), TERMINATION_MILLIS);
    }

    @Override
    public void wipe() {
        mobile().ask(MobileCommand.CLEAR, app.name());
    }

    @Override
    public void uninstall() {
        mobile().ask(MobileCommand.REMOVE, app.name());
    }

    private boolean isStarting() {
        return mobile().ask(MobileCommand.APP_STATE, app.name()) instanceof Number state
                && state.intValue() != IN_FOREGROUND;
    }

    private Mobile mobile() {
        return new Mobile(session);
    }
}
