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
 * @param cache a folder for what is kept between commands
 * @param notes is told of waits and recoveries, a line each
 */
public record DeviceRequest(
        String device, String app, Map<String, Object> capabilities, Path cache, Consumer<String> notes) {
    public DeviceRequest {
        capabilities = Map.copyOf(capabilities);
    }
}
