package showrunner.device.rig;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stand-in phone with the real programs that reach it: adb, and Appium if that is asked for. */
public final class AttachedPhone implements AutoCloseable {
    private final AdbServer adb;
    private final AdbDaemon daemon;
    private final @Nullable AppiumServer appium;

    /** @param through "adb" or "appium" */
    public AttachedPhone(RigPhone phone, String through) throws IOException, InterruptedException {
        adb = new AdbServer(phone.folder());
        daemon = adb.attach(phone);
        appium = through.equals("appium") ? AppiumServer.forAndroid(phone.folder(), adb) : null;
    }

    /** As {@code --device} takes it. */
    public String device() {
        return appium == null ? "adb:" + daemon.serial() : "appium:" + appium.address();
    }

    public Map<String, Object> capabilities() throws IOException {
        return AppiumServer.androidCapabilities(adb, daemon);
    }

    public AdbServer adb() {
        return adb;
    }

    public String serial() {
        return daemon.serial();
    }

    @Override
    public void close() throws IOException {
        if (appium != null) {
            appium.close();
        }
        daemon.close();
        adb.close();
    }
}
