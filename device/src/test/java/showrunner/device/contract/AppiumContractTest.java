package showrunner.device.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceRequest;
import showrunner.device.appium.Appium;
import showrunner.device.remote.RemoteDevice;
import showrunner.device.rig.AdbDaemon;
import showrunner.device.rig.AdbServer;
import showrunner.device.rig.AppiumServer;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.Patience;
import showrunner.device.rig.RigPhone;

/** Through a real Appium server, its real UiAutomator2 driver and the real adb. */
@Tag("programs")
class AppiumContractTest extends DeviceContract {
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private AdbServer adb;
    private RigPhone phone;
    private AdbDaemon daemon;
    private AppiumServer appium;
    private Device device;

    @BeforeAll
    void attach(@TempDir Path folder) throws Exception {
        var time = new CountingTime();
        adb = new AdbServer(folder);
        phone = new RigPhone(DemoApp.EMBEDDED, folder, time);
        daemon = adb.attach(phone);
        appium = AppiumServer.forAndroid(folder, adb);
        var request = new DeviceRequest(
                "appium", DemoApp.APK.toString(), AppiumServer.androidCapabilities(adb, daemon), folder, notes::add);
        device = new RemoteDevice(Appium.open(appium.address(), request, time), folder, notes::add, time);
    }

    @AfterAll
    void detach() throws Exception {
        device.close();
        appium.close();
        daemon.close();
        adb.close();
    }

    @Override
    Device device() {
        return device;
    }

    @Override
    boolean typesUnicode() {
        return true;
    }

    @Test
    void aLostSessionIsOpenedAgainWithTheAppWhereItWasAndNoCrashToldTwice() {
        phone.log().crash(DemoApp.NAME, "java.lang.IllegalStateException: told before");
        assertThat(user.taps("Deep Field").events(DeviceEvent.Kind.CRASH)).hasSize(1);

        phone.killInstrumentation();
        Patience.until("the loss to be noticed", () -> {
            device.capture();
            return notes.stream().anyMatch(note -> note.contains("was lost"));
        });

        assertThat(notes).contains("The Appium session was lost; opening a new one.");
        assertThat(user.taps("Water on the Moon").texts()).contains("Show notes");
        assertThat(user.events(DeviceEvent.Kind.CRASH)).isEmpty();
    }

    @Test
    void aSecureScreenIsSketchedFromItsHierarchy() {
        phone.quirks().add(RigPhone.Quirk.SECURE_WINDOW);
        try {
            assertThat(user.taps("Deep Field").texts()).contains("Water on the Moon");
            assertThat(user.brightness()).isGreaterThan(100);
            assertThat(notes).anyMatch(note -> note.contains("FLAG_SECURE"));
        } finally {
            phone.quirks().clear();
        }
    }
}
