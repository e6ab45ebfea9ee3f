package showrunner.benchmarks.devices;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.DeviceEvent;
import showrunner.device.adb.AttachedDevice;
import showrunner.device.adb.DisplaySize;
import showrunner.device.android.AppLogFilter;
import showrunner.device.android.Foreground;
import showrunner.device.android.LogLine;

/** Prints what is read from each saved log and each saved answer of adb, to be held against the files themselves. */
public final class DeviceOutput {
    /** Every name in a log that could be an app's, so that a crash laid at the wrong door would show. */
    private static final Pattern PROCESS =
            Pattern.compile("(?:Process: |ANR in |>>> |Start proc (?:\\d++:)?)([A-Za-z]\\w*+(?:\\.\\w++)++)");

    private DeviceOutput() {}

    /** @param arguments a folder of such files */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
                System.out.println(folder.relativize(file));
                (file.toString().contains("logcat") ? log(text) : answer(text))
                        .forEach(line -> System.out.println("    " + line));
            }
        }
    }

    private static Stream<String> answer(String text) {
        return Stream.of(
                        AttachedDevice.parse(text).stream(),
                        DisplaySize.parse(text).stream(),
                        Foreground.parse(text).stream())
                .flatMap(read -> read.map(String::valueOf));
    }

    private static Stream<String> log(String text) {
        List<LogLine> lines = LogLine.parse(text);
        List<String> apps = PROCESS.matcher(text)
                .results()
                .map(name -> name.group(1))
                .distinct()
                .toList();
        long filled = text.lines().filter(line -> !line.isBlank()).count();
        Stream<String> faults = apps.stream()
                .flatMap(app -> new AppLogFilter(app)
                        .read(lines).stream()
                                .filter(event -> event.kind() != DeviceEvent.Kind.LOG)
                                .map(event -> event.kind() + " of " + app + ", "
                                        + event.text().lines().count() + " lines: "
                                        + "%.80s"
                                                .formatted(event.text()
                                                        .lines()
                                                        .findFirst()
                                                        .orElse(""))));
        return Stream.concat(
                Stream.of(lines.size() + " entries from " + filled + " lines; " + apps.size() + " apps named"), faults);
    }
}
