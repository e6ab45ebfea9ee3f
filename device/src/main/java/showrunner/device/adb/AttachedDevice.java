package showrunner.device.adb;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of {@code adb devices -l}.
 *
 * @param state "device" when it can be used
 */
public record AttachedDevice(String serial, String state) {
    /** A serial from wireless debugging may hold a space. */
    private static final Pattern LINE = Pattern.compile("(\\S.{0,200}?)\\s++(device|offline|unauthorized|authorizing"
            + "|connecting|recovery|rescue|sideload|bootloader|host|detached|unknown|no permissions)(?:\\s.*|;.*|)");

    public static List<AttachedDevice> parse(String listing) {
        return listing.lines()
                .filter(line -> !line.startsWith("*") && !line.startsWith("adb") || line.startsWith("adb-"))
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .map(line -> new AttachedDevice(line.group(1), line.group(2)))
                .toList();
    }

    boolean isReady() {
        return state.equals("device");
    }

    /** An emulator is offline for the first part of its boot. */
    boolean mayBecomeReady() {
        return List.of("offline", "authorizing", "connecting").contains(state);
    }

    /** What is wrong with a device that is not ready, and what mends it. */
    String trouble() {
        return switch (state) {
            case "unauthorized", "authorizing" ->
                serial + " has not authorised this computer. Unlock it and accept \"Allow USB debugging?\"; "
                        + "if it does not ask, run: adb kill-server";
            case "no permissions" ->
                "This user may not open " + serial + ". Run: sudo apt install android-sdk-platform-tools-common "
                        + "&& sudo usermod -aG plugdev $USER, then log in again.";
            case "offline", "connecting" -> serial + " is offline. Plug it in again, or run: adb reconnect offline";
            default -> serial + " is in the state \"" + state + "\". Start Android on it: adb -s " + serial + " reboot";
        };
    }
}
