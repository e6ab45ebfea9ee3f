package showrunner.device.appium;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.DeviceEvent;

/** Reads the browser's console. An exception that the app's own scripts do not catch is its crash. */
final class Console {
    private static final int MOST_LINES = 50;
    private static final Pattern UNCAUGHT =
            Pattern.compile("(\\S++) (\\d++):\\d++ Uncaught (?:\\(in promise\\) )?(.*)", Pattern.DOTALL);

    private Console() {}

    static List<DeviceEvent> events(List<String> messages, String origin) {
        List<DeviceEvent> all = messages.stream()
                .map(message -> event(message, origin))
                .distinct()
                .toList();
        return Stream.concat(
                        all.stream()
                                .filter(event -> event.kind() == DeviceEvent.Kind.LOG)
                                .limit(MOST_LINES),
                        all.stream()
                                .filter(event -> event.kind() == DeviceEvent.Kind.CRASH)
                                .limit(1))
                .toList();
    }

    private static DeviceEvent event(String message, String origin) {
        Matcher uncaught = UNCAUGHT.matcher(message);
        if (!uncaught.matches() || !uncaught.group(1).startsWith(origin + "/")) {
            return new DeviceEvent(DeviceEvent.Kind.LOG, message);
        }
        // Without the host and the query, the same bug reads the same on every deployment.
        String file = uncaught.group(1).substring(origin.length()).split("[?#]", 2)[0];
        return new DeviceEvent(DeviceEvent.Kind.CRASH, uncaught.group(3) + "\n\tat " + file + ":" + uncaught.group(2));
    }
}
