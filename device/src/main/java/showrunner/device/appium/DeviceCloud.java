package showrunner.device.appium;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A service that runs an Appium too old for our commands unless a session asks for another. */
enum DeviceCloud {
    BROWSERSTACK("browserstack.com", "bstack:options", "2.12.1"),
    SAUCE_LABS("saucelabs.com", "sauce:options", "latest");

    private final String domain;
    private final String options;
    private final String appiumVersion;

    DeviceCloud(String domain, String options, String appiumVersion) {
        this.domain = domain;
        this.options = options;
        this.appiumVersion = appiumVersion;
    }

    /** Known by its address or, behind a proxy, by its options. */
    static Optional<DeviceCloud> of(String host, Map<String, Object> capabilities) {
        return Arrays.stream(values())
                .filter(cloud -> host.toLowerCase(Locale.ROOT).endsWith("." + cloud.domain)
                        || capabilities.containsKey(cloud.options))
                .findFirst();
    }

    /** A version that the user chose stays. */
    Map<String, Object> withAppiumVersion(Map<String, Object> capabilities) {
        // Sauce Labs has other versions for its emulators, and a recent default for each.
        if (this == SAUCE_LABS
                && String.valueOf(capabilities.get("appium:deviceName")).contains("Emulator")) {
            return capabilities;
        }
        var own = new LinkedHashMap<Object, Object>(Map.of("appiumVersion", appiumVersion));
        if (capabilities.get(options) instanceof Map<?, ?> configured) {
            own.putAll(configured);
        }
        var all = new LinkedHashMap<>(capabilities);
        all.put(options, own);
        return all;
    }
}
