package showrunner.device.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import showrunner.device.DeviceRequest;
import showrunner.device.adb.AdbBackend;
import showrunner.device.appium.Appium;
import showrunner.device.remote.Backend;
import showrunner.device.remote.RemoteDevice;

/** A stand-in phone with the real programs that reach it: adb, and Appium if that is asked for. */
public final class AttachedPhone implements AutoCloseable {
    private final RigPhone phone;
    private final AdbServer adb;
    private final AdbDaemon daemon;
    private final @Nullable AppiumServer appium;

    /** @param through "adb" or "appium" */
    public AttachedPhone(RigPhone phone, String through) throws IOException, InterruptedException {
        this.phone = phone;
        adb = new AdbServer(phone.folder());
        daemon = adb.attach(phone);
        appium = through.equals("appium") ? AppiumServer.forAndroid(phone.folder(), adb) : null;
    }

    /** As {@code --device} takes it. */
    public String device() {
        return appium == null ? "adb:" + daemon.serial() : "appium:" + appium.address();
    }

    /** Installs the app, and gives the device that a run would get, but waiting on the phone's clock. */
    public RemoteDevice open(Path apk) {
        try {
            var request = new DeviceRequest(
                    device(), apk.toString(), capabilities(), phone.folder(), System.err::println, adb.environment());
            Backend backend = appium == null
                    ? AdbBackend.open(serial(), request, phone.time())
                    : Appium.open(appium.address(), request, phone.time());
            return new RemoteDevice(backend, request.folder(), request.notes(), phone.time());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
