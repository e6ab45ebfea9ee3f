package showrunner.device.adb;

import java.time.Duration;
import java.util.function.Consumer;
import showrunner.device.DeviceException;
import showrunner.device.remote.DeviceClock;

/** Waits until Android is up: adb answers long before an emulator can install or launch anything. */
final class BootWait {
    static final Duration PATIENCE = Duration.ofMinutes(5);

    private BootWait() {}

    static boolean isComplete(Adb adb) {
        String answer =
                adb.ask("getprop sys.boot_completed; pm path android; true").text();
        return answer.strip().startsWith("1") && answer.contains("package:");
    }

    static void await(Adb adb, DeviceClock time, Consumer<String> notes) {
        if (isComplete(adb)) {
            return;
        }
        notes.accept("Waiting up to " + PATIENCE.toMinutes() + " minutes for " + adb.serial() + " to boot.");
        for (long end = time.millis() + PATIENCE.toMillis(); !isComplete(adb); time.pause(Duration.ofSeconds(2))) {
            if (time.millis() >= end) {
                throw new DeviceException(adb.serial() + " did not finish booting within " + PATIENCE.toMinutes()
                        + " minutes. Start an emulator afresh with: emulator -avd NAME -no-snapshot-load");
            }
        }
    }
}
