package showrunner.device.adb;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.android.AppLogFilter;
import showrunner.device.android.LogLine;

/** Reads the app's part of the log. The log is never cleared: it is the user's too. */
final class AdbLog {
    private final Adb adb;
    private final AppLogFilter log;

    /** By the device's clock, in seconds. */
    private BigDecimal readUpTo;

    /** logcat repeats the lines of the moment at which it is asked to begin. */
    private List<LogLine> readAtThatMoment = List.of();

    AdbLog(Adb adb, String app) {
        this.adb = adb;
        this.log = new AppLogFilter(app);
        String now = adb.ask("date +%s").text().strip();
        if (!now.matches("\\d{1,12}")) {
            throw new DeviceException(adb.serial() + " does not tell its time. See: adb shell date +%s");
        }
        this.readUpTo = new BigDecimal(now + ".000");
    }

    List<DeviceEvent> take() {
        return log.read(newLines());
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
