package showrunner.cli.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Configuration;
import showrunner.cli.config.Setting;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.device.embedded.EmbeddedDevice;

/** The flags that say which app is tested, and on which devices. Nothing is started or written here. */
public final class DeviceOptions {
    private static final int MOST_SEATS = 64;
    private static final Pattern NAMES_AN_ADDRESS = Pattern.compile("(?i)https?://|proxy|host|address");

    @Option(
            names = "--app",
            paramLabel = "APP",
            description = "The app under test: an APK, an installed package, or the address of a web app.")
    private @Nullable String app;

    @Option(
            names = "--device",
            paramLabel = "DEVICE",
            description = "embedded, adb[:SERIAL] or appium:URL. Repeat it to use several. "
                    + "Default: the one attached adb device.")
    private List<String> devices = new ArrayList<>();

    @Option(
            names = "--parallel",
            paramLabel = "N",
            description = "Sessions at once on each Selenium Grid or cloud, or embedded devices at once. Default: 1")
    private int parallel = 1;

    // Without the fallback, picocli would make the flag the opposite of what the configuration says.
    @Option(
            names = "--reset",
            negatable = true,
            fallbackValue = "true",
            description = "Wipe the app's data on a real device before each scenario.")
    private boolean reset;

    // No key of the configuration: a file that came with an APK must not be able to set it free.
    @Option(
            names = "--allow-unconfined",
            description = "Run the APK on the embedded device even where it could reach your files.")
    private boolean allowUnconfined;

    public Optional<String> app() {
        return Optional.ofNullable(app).filter(name -> !name.isBlank());
    }

    /** Whether the user allows the app's data to be wiped. A disposable device needs no permission. */
    public boolean reset() {
        return reset;
    }

    /** One request for each scenario that can be played at the same time; never empty. */
    public List<DeviceRequest> requests(CommonOptions common) {
        String named = app().orElseThrow(
                        () -> new UsageException("Name the app under test with --app, or as app: in showrunner.yaml."));
        requireTrustForSecrets(common);
        return requests(common, named, "");
    }

    /** Secrets are typed through the Appium server, and into the web app. */
    public void requireTrustForSecrets(CommonOptions common) {
        Configuration configuration = common.configuration();
        if (configuration.list(Setting.SECRETS).isEmpty()) {
            return;
        }
        Optional<String> server = names(common, "").stream()
                .filter(name -> name.startsWith("appium:"))
                .findFirst();
        if (server.isPresent() && devices.isEmpty()) {
            refuseIfOnlyFound(configuration, Setting.DEVICE, server.get());
        }
        if (app != null && app.contains("://") && !common.typed("--app")) {
            refuseIfOnlyFound(configuration, Setting.APP, app);
        }
        if (server.isPresent()
                && NAMES_AN_ADDRESS
                        .matcher(configuration.map(Setting.CAPABILITIES).toString())
                        .find()) {
            refuseIfOnlyFound(configuration, Setting.CAPABILITIES, "a download, proxy or host");
        }
    }

    private static void refuseIfOnlyFound(Configuration configuration, Setting setting, String address) {
        if (configuration.isOnlyFound(setting)) {
            throw new UsageException(configuration.withheld("A secret", setting, address));
        }
    }

    /**
     * As {@link #requests(CommonOptions)}, for a command that chooses the app itself.
     *
     * @param usualDevice used when neither a flag nor the configuration names one; empty for the one that adb lists
     */
    public List<DeviceRequest> requests(CommonOptions common, String chosenApp, String usualDevice) {
        if (parallel < 1 || parallel > MOST_SEATS) {
            throw new UsageException("--parallel must be from 1 to " + MOST_SEATS + ", not " + parallel + ".");
        }
        Map<String, Object> capabilities = common.configuration().map(Setting.CAPABILITIES);
        Path folder = common.workspace().root();
        Map<String, String> environment = new HashMap<>(common.terminal().environment());
        if (allowUnconfined) {
            environment.put(EmbeddedDevice.ALLOW_UNCONFINED, "true");
        }
        var seats = new ArrayList<DeviceRequest>();
        for (String device : names(common, usualDevice)) {
            var request = new DeviceRequest(device, chosenApp, capabilities, folder, common::note, environment);
            seats.addAll(Collections.nCopies(Devices.isExclusive(device) ? 1 : parallel, request));
        }
        requireSeparatePhones(seats);
        return seats;
    }

    private List<String> names(CommonOptions common, String usualDevice) {
        List<String> names = devices.isEmpty() ? common.configuration().list(Setting.DEVICE) : devices;
        return names.isEmpty() ? List.of(usualDevice) : names;
    }

    private void requireSeparatePhones(List<DeviceRequest> seats) {
        List<String> phones = seats.stream()
                .map(DeviceRequest::device)
                .filter(Devices::isExclusive)
                .toList();
        if (parallel > 1 && phones.size() == seats.size()) {
            throw new UsageException("A phone plays one scenario at a time, so --parallel is not for adb. "
                    + "Repeat --device adb:SERIAL for each phone.");
        }
        if (phones.size() > 1 && phones.stream().anyMatch(phone -> !phone.contains(":"))) {
            throw new UsageException("With several phones, name each one: --device adb:SERIAL. See: adb devices");
        }
        for (String phone : phones) {
            if (Collections.frequency(phones, phone) > 1) {
                throw new UsageException("--device " + phone + " is given twice.");
            }
        }
    }
}
