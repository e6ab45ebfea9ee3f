package showrunner.device.appium;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.openqa.selenium.logging.LogEntry;
import showrunner.device.DeviceEvent;
import showrunner.device.android.AppLogFilter;
import showrunner.device.android.LogLine;

/** The app's part of the log that the driver collects. */
final class UiAutomator2Log {
    private final Session session;
    private final AppLogFilter log;
    private final Consumer<String> notes;
    private int generation;
    private String latest = "";

    /** A new session sends the device's whole log again; what is no later than this was read before. */
    private String repeatedUpTo = "";

    private boolean toldOfMissingLog;

    UiAutomator2Log(Session session, String app, Consumer<String> notes) {
        this.session = session;
        this.log = new AppLogFilter(app);
        this.notes = notes;
    }

    List<DeviceEvent> take() {
        List<LogLine> lines = LogLine.parse(fetch());
        if (generation != session.generation()) {
            generation = session.generation();
            repeatedUpTo = latest;
        }
        List<LogLine> fresh = lines.stream()
                .dropWhile(line -> !repeatedUpTo.isEmpty() && line.time().compareTo(repeatedUpTo) <= 0)
                .toList();
        if (!fresh.isEmpty()) {
            repeatedUpTo = "";
            latest = fresh.get(fresh.size() - 1).time();
        }
        return log.read(fresh);
    }

    private String fetch() {
        try {
            List<LogEntry> entries = session.ask(
                    "read the log",
                    driver -> driver.manage().logs().get("logcat").getAll());
            return entries.stream().map(LogEntry::getMessage).collect(Collectors.joining("\n"));
        } catch (RefusedException e) {
            if (!toldOfMissingLog) {
                toldOfMissingLog = true;
                notes.accept(
                        e.getMessage() + ". Crashes and ANRs will go unseen; turn device logs on in capabilities:.");
            }
            return "";
        }
    }
}
