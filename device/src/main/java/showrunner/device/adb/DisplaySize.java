package showrunner.device.adb;

import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.device.DeviceException;

/** The display as {@code wm size} gives it: unrotated, and an override before the physical size. */
public record DisplaySize(int width, int height) {
    private static final Pattern SIZE =
            Pattern.compile("(?:Physical|Override) size: ([1-9]\\d{0,3})x([1-9]\\d{0,3})\\b");

    public static Optional<DisplaySize> parse(String output) {
        return SIZE.matcher(output)
                .results()
                .map(size -> new DisplaySize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))))
                .reduce((physical, override) -> override);
    }

    static DisplaySize of(Adb adb) {
        return parse(adb.ask("wm size").text())
                .orElseThrow(() -> new DeviceException(
                        adb.serial() + " does not tell the size of its screen. See: adb shell wm size"));
    }
}
