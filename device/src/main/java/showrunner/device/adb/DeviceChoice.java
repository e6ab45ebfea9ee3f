package showrunner.device.adb;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import showrunner.device.DeviceException;
import showrunner.device.remote.DeviceClock;

/** Picks the device to use among those that adb lists. */
record DeviceChoice(AdbRunner program, DeviceClock time, Consumer<String> notes) {
    private static final Duration LISTING = Duration.ofSeconds(30);

    /**
     * @param serial empty for the only device
     * @param patience how long to wait for a device that is offline
     */
    String choose(String serial, Duration patience) {
        long deadline = time.millis() + patience.toMillis();
        AttachedDevice device = pick(serial);
        if (device.mayBecomeReady() && !patience.isZero()) {
            notes.accept("Waiting up to " + patience.toSeconds() + " s for " + device.serial() + " to come online.");
        }
        while (device.mayBecomeReady() && time.millis() < deadline) {
            time.pause(Duration.ofSeconds(1));
            device = pick(device.serial());
        }
        if (!device.isReady()) {
            throw new DeviceException(device.trouble());
        }
        return device.serial();
    }

    private AttachedDevice pick(String serial) {
        List<AttachedDevice> all = list();
        String names = all.stream().map(AttachedDevice::serial).collect(Collectors.joining(", "));
        if (!serial.isEmpty()) {
            return all.stream()
                    .filter(device -> device.serial().equals(serial))
                    .findFirst()
                    .orElseThrow(() -> new DeviceException("adb lists no device " + serial + " (it lists "
                            + (all.isEmpty() ? "none" : names) + "). "
                            + (serial.contains(":") ? "Run: adb connect " + serial : "See: adb devices")));
        }
        if (all.isEmpty()) {
            throw new DeviceException("No device is attached. Plug in a phone with USB debugging on, start an "
                    + "emulator, or use --device embedded.");
        }
        if (all.size() > 1) {
            throw new DeviceException("Several devices are attached (" + names + "). Choose one with --device adb:"
                    + all.get(0).serial() + ", or repeat the flag to use several.");
        }
        return all.get(0);
    }

    private List<AttachedDevice> list() {
        try {
            AdbRunner.Output listing = program.run(List.of("devices", "-l"), "", LISTING);
            if (listing.exit() != 0) {
                throw new DeviceException("adb cannot list devices: " + listing.complaint() + ". Run: adb kill-server");
            }
            return AttachedDevice.parse(listing.text());
        } catch (TimeoutException e) {
            throw new DeviceException(
                    "adb did not list its devices within " + LISTING.toSeconds() + " s. Run: adb kill-server", e);
        }
    }
}
