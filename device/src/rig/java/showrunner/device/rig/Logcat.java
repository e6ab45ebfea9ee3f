package showrunner.device.rig;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The phone's log, to which the app's events are written as Android writes them. */
public final class Logcat {
    private static final DateTimeFormatter THREADTIME =
            DateTimeFormatter.ofPattern("MM-dd HH:mm:ss.SSS").withZone(ZoneOffset.UTC);
    private static final int SYSTEM = 600;

    private final List<Entry> entries = new ArrayList<>();
    private int pid = 4000;

    Logcat() {
        write(SYSTEM, 'I', "SystemServer", "Entered the Android system server!");
    }

    public void crash(String app, String trace) {
        write(pid, 'E', "AndroidRuntime", "FATAL EXCEPTION: main\nProcess: " + app + ", PID: " + pid + "\n" + trace);
    }

    void started(String app) {
        write(SYSTEM, 'I', "ActivityManager", "Start proc " + ++pid + ":" + app + "/u0a147 for top-activity");
    }

    void notResponding(String app) {
        write(
                SYSTEM,
                'E',
                "ActivityManager",
                "ANR in " + app + "\nPID: " + pid + "\nReason: Input dispatching timed out");
    }

    void warn(String message) {
        write(pid, 'W', "App", message);
    }

    /** With times in seconds since the epoch, the lines of that very moment included. */
    synchronized String since(BigDecimal seconds) {
        return entries.stream()
                .filter(entry -> entry.seconds().compareTo(seconds) >= 0)
                .map(entry -> "         " + entry.seconds() + entry.rest)
                .collect(Collectors.joining("", "--------- beginning of main\n", ""));
    }

    /** All that was ever logged, and then each line as it comes. */
    synchronized void follow(OutputStream out) throws IOException, InterruptedException {
        for (int next = 0; ; next++) {
            while (next == entries.size()) {
                wait();
            }
            Entry entry = entries.get(next);
            out.write((THREADTIME.format(Instant.ofEpochMilli(entry.millis)) + entry.rest)
                    .getBytes(StandardCharsets.UTF_8));
        }
    }

    private synchronized void write(int process, char level, String tag, String message) {
        long now = System.currentTimeMillis();
        message.lines()
                .forEach(line ->
                        entries.add(new Entry(now, " %5d %<5d %c %-8s: %s\n".formatted(process, level, tag, line))));
        notifyAll();
    }

    private record Entry(long millis, String rest) {
        BigDecimal seconds() {
            return BigDecimal.valueOf(millis, 3);
        }
    }
}
