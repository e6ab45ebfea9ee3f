package showrunner.device.android;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceEvent.Kind;

/** Picks one app's crashes, ANRs, warnings and errors out of a whole device's log, which it is given piece by piece. */
public final class AppLogFilter {
    private static final int MOST_WARNINGS = 50;
    private static final int LONGEST_REPORT = 300;
    private static final Pattern STARTED =
            Pattern.compile("Start proc (?:(\\d{1,9}):([\\w.:]++)/|([\\w.:]++) .{0,400}?pid=(\\d{1,9}))");
    private static final Pattern CRASHED = Pattern.compile("Process: ([\\w.:]++), PID: \\d++");
    private static final Pattern NOT_RESPONDING = Pattern.compile("ANR in ([\\w.:]++)");
    private static final Pattern TOMBSTONE =
            Pattern.compile("pid: (\\d{1,9}), (?:ppid: \\d++, )?tid: .{0,200}>>> (\\S++) <<<");

    private final String app;
    private final Set<Integer> running = new HashSet<>();

    /** A dying process often throws on several threads. Only the first is the cause. */
    private final Set<Integer> dead = new HashSet<>();

    public AppLogFilter(String app) {
        this.app = app;
    }

    /** The events in the lines that were logged since the last call. */
    public List<DeviceEvent> read(List<LogLine> lines) {
        var events = new ArrayList<DeviceEvent>();
        var warnings = new ArrayList<DeviceEvent>();
        for (int i = 0; i < lines.size(); i++) {
            LogLine line = lines.get(i);
            List<LogLine> rest = lines.subList(i, lines.size());
            switch (line.tag()) {
                case "AndroidRuntime" -> crash(rest).ifPresent(events::add);
                case "DEBUG" -> tombstone(rest).ifPresent(events::add);
                case "ActivityManager" -> {
                    noteStart(line);
                    notResponding(rest).ifPresent(events::add);
                }
                default -> {
                    if (running.contains(line.pid()) && "WEFA".indexOf(line.level()) >= 0) {
                        warnings.add(
                                new DeviceEvent(Kind.LOG, line.level() + "/" + line.tag() + ": " + line.message()));
                    }
                }
            }
        }
        // The tombstone says more, but it is written later, and not at all when the app handles signals itself.
        lines.stream()
                .filter(line -> line.tag().equals("libc") && line.message().startsWith("Fatal signal"))
                .filter(line -> running.contains(line.pid()) && dead.add(line.pid()))
                .forEach(line -> events.add(new DeviceEvent(Kind.NATIVE_CRASH, line.message())));
        events.addAll(0, warnings.subList(Math.max(0, warnings.size() - MOST_WARNINGS), warnings.size()));
        return events;
    }

    private void noteStart(LogLine line) {
        Matcher start = STARTED.matcher(line.message());
        if (start.lookingAt()) {
            boolean modern = start.group(1) != null;
            int pid = Integer.parseInt(start.group(modern ? 1 : 4));
            dead.remove(pid);
            running.remove(pid);
            if (isApp(start.group(modern ? 2 : 3))) {
                running.add(pid);
            }
        }
    }

    private Optional<DeviceEvent> crash(List<LogLine> lines) {
        Predicate<String> begins = message -> message.startsWith("FATAL EXCEPTION");
        if (!begins.test(lines.get(0).message())) {
            return Optional.empty();
        }
        List<String> report = following(lines, begins);
        Matcher process = CRASHED.matcher(report.isEmpty() ? "" : report.get(0));
        if (!process.matches()
                || !isApp(process.group(1))
                || !dead.add(lines.get(0).pid())) {
            return Optional.empty();
        }
        return Optional.of(new DeviceEvent(Kind.CRASH, String.join("\n", report.subList(1, report.size()))));
    }

    private Optional<DeviceEvent> notResponding(List<LogLine> lines) {
        Matcher anr = NOT_RESPONDING.matcher(lines.get(0).message());
        if (!anr.lookingAt() || !isApp(anr.group(1))) {
            return Optional.empty();
        }
        String reason = following(lines, message -> message.startsWith("ANR in ")).stream()
                .filter(message -> message.startsWith("Reason:"))
                .findFirst()
                .orElse("");
        return Optional.of(new DeviceEvent(Kind.ANR, (lines.get(0).message() + "\n" + reason).strip()));
    }

    private Optional<DeviceEvent> tombstone(List<LogLine> lines) {
        Matcher head = TOMBSTONE.matcher(lines.get(0).message());
        if (!head.lookingAt() || !isApp(head.group(2)) || !dead.add(Integer.parseInt(head.group(1)))) {
            return Optional.empty();
        }
        // The registers differ from run to run and say little.
        String report = following(lines, message -> message.startsWith("*** ***")).stream()
                .filter(message -> message.matches("(signal |Abort message|Cause:|backtrace:| *+#\\d).*"))
                .collect(Collectors.joining("\n"));
        return Optional.of(new DeviceEvent(Kind.NATIVE_CRASH, report));
    }

    /** The messages that continue the first line: from its process, with its tag and level, until another begins. */
    private static List<String> following(List<LogLine> lines, Predicate<String> beginsAnother) {
        LogLine first = lines.get(0);
        return lines.stream()
                .skip(1)
                .limit(LONGEST_REPORT * 10L)
                .filter(line -> line.pid() == first.pid()
                        && line.level() == first.level()
                        && line.tag().equals(first.tag()))
                .map(LogLine::message)
                .takeWhile(beginsAnother.negate())
                .limit(LONGEST_REPORT)
                .toList();
    }

    private boolean isApp(String process) {
        return process.equals(app) || process.startsWith(app + ":");
    }
}
