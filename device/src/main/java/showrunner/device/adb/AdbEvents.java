package showrunner.device.adb;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.android.AppLogFilter;
import showrunner.device.android.LogLine;

/** Collects the app's toasts and its part of the log. The log is never cleared: it is the user's too. */
final class AdbEvents {
    private static final Pattern TOAST = Pattern.compile(
            "TextToastRecord\\{(\\w++) \\d++:([\\w.]++)/[^\\n]{0,200}? text=(.{0,2000}?) duration=\\d++}",
            Pattern.DOTALL);

    private final Adb adb;
    private final String app;
    private final AppLogFilter log;
    private final List<DeviceEvent> toasts = new ArrayList<>();
    private Set<String> queuedToasts = Set.of();

    /** By the device's clock, in seconds. */
    private BigDecimal readUpTo;

    /** logcat repeats the lines of the moment at which it is asked to begin. */
    private List<LogLine> readAtThatMoment = List.of();

    AdbEvents(Adb adb, String app) {
        this.adb = adb;
        this.app = app;
        this.log = new AppLogFilter(app);
        String now = adb.ask("date +%s").text().strip();
        if (!now.matches("\\d{1,12}")) {
            throw new DeviceException(adb.serial() + " does not tell its time. See: adb shell date +%s");
        }
        this.readUpTo = new BigDecimal(now + ".000");
    }

    /** A toast is in the system's queue, with its words, only while it shows; and only since Android 11. */
    void lookForToasts() {
        var queued = new HashSet<String>();
        TOAST.matcher(adb.ask("dumpsys notification --package " + app + " | grep -A 8 TextToastRecord")
                        .text())
                .results()
                .filter(toast -> toast.group(2).equals(app))
                .forEach(toast -> {
                    String identity = toast.group(1) + toast.group(3);
                    if (queued.add(identity) && !queuedToasts.contains(identity)) {
                        toasts.add(new DeviceEvent(DeviceEvent.Kind.TOAST, toast.group(3)));
                    }
                });
        queuedToasts = queued;
    }

    List<DeviceEvent> take() {
        var events = new ArrayList<>(toasts);
        toasts.clear();
        events.addAll(log.read(newLines()));
        return events;
    }

    private List<LogLine> newLines() {
        Output output =
                adb.ask("logcat -d -b main -b system -b crash -v threadtime -v epoch -T " + readUpTo.toPlainString());
        List<LogLine> lines = LogLine.parse(output.text()).stream()
                .filter(line -> line.time().matches("[\\d.]++"))
                .toList();
        if (lines.isEmpty() && output.exit() != 0) {
            throw new DeviceException("The log of " + adb.serial() + " cannot be read, so crashes would go unseen: "
                    + output.complaint() + ". Turn logging on in its developer options.");
        }
        var fresh = new ArrayList<>(lines);
        readAtThatMoment.forEach(fresh::remove);
        lines.forEach(line -> readUpTo = readUpTo.max(new BigDecimal(line.time())));
        readAtThatMoment = lines.stream()
                .filter(line -> new BigDecimal(line.time()).compareTo(readUpTo) == 0)
                .toList();
        return fresh;
    }
}
