package showrunner.device.contract;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Device;
import showrunner.device.DeviceRequest;
import showrunner.device.adb.AdbBackend;
import showrunner.device.remote.RemoteDevice;
import showrunner.device.rig.AdbDaemon;
import showrunner.device.rig.AdbServer;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.RigPhone;

/** Through the real adb client and server, and a real sh. */
@Tag("programs")
class AdbContractTest extends DeviceContract {
    private AdbServer adb;
    private AdbDaemon daemon;
    private Device device;

    @BeforeAll
    void attach(@TempDir Path folder) throws Exception {
        var time = new CountingTime();
        adb = new AdbServer(folder);
        daemon = adb.attach(new RigPhone(DemoApp.EMBEDDED, folder, time));
        var request = new DeviceRequest(
                "adb", DemoApp.APK.toString(), Map.of(), folder, System.err::println, adb.environment());
        device = new RemoteDevice(AdbBackend.open("", request, time), folder, request.notes(), time);
    }

    @AfterAll
    void detach() throws Exception {
        device.close();
        daemon.close();
        adb.close();
    }

    @Override
    Device device() {
        return device;
    }

    @Override
    boolean typesUnicode() {
        return false;
    }
}
