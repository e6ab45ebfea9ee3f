package showrunner.device;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Which device to open, and for which app.
 *
 * @param device "embedded", "adb", "adb:SERIAL" or "appium:URL"; empty for the one device that adb lists
 * @param app the path of an APK, the name of an installed package, or the address of a web app
 * @param capabilities for an Appium session; they beat the defaults
 * @param folder for what is kept between commands; what can be made again goes into its "cache"
 * @param notes is told of waits and recoveries, a line each
 * @param environment where adb is looked for, what it is run with, and whether an APK may run unconfined
 */
public record DeviceRequest(
        String device,
        String app,
        Map<String, Object> capabilities,
        Path folder,
        Consumer<String> notes,
        Map<String, String> environment) {

    public DeviceRequest {
        capabilities = Map.copyOf(capabilities);
        environment = Map.copyOf(environment);
    }

    /** With the environment of this process. */
    public DeviceRequest(
            String device, String app, Map<String, Object> capabilities, Path folder, Consumer<String> notes) {
        this(device, app, capabilities, folder, notes, System.getenv());
    }

    /** Leaves out the capabilities, the environment and the device's address, any of which may hold a key. */
    @Override
    public String toString() {
        return "DeviceRequest[" + app + "]";
    }
}
