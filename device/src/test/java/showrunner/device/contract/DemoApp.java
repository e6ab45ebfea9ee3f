package showrunner.device.contract;

import java.nio.file.Path;
import java.util.Map;
import showrunner.device.Device;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;

/** The demo app on one embedded device, which all three back ends take turns to drive. */
final class DemoApp {
    static final String NAME = "org.example.soapbox";
    static final Path APK = Path.of(System.getProperty("showrunner.home"), "demo", "buggy.apk");
    static final Path CACHE = Path.of("target", "contract-cache");
    static final Device EMBEDDED =
            Devices.open(new DeviceRequest("embedded", APK.toString(), Map.of(), CACHE, System.err::println));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(EMBEDDED::close));
    }

    private DemoApp() {}
}
