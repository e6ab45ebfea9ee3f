package showrunner.reports.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cause of a crash, read from its stack trace or tombstone.
 *
 * @param exception the class of the root cause, or the signal
 * @param frames the top frames in the app's code, without what differs between builds and devices
 * @param inApp whether any frame is the app's own
 */
public record CrashTrace(String exception, String message, List<String> frames, boolean inApp) {
    private static final int FRAMES = 2;
    private static final Pattern THROWN = Pattern.compile("(?:Caused by: )?((?:[\\w$]+\\.)++[\\w$]++)(?::\\s*(.*))?");
    private static final Pattern FRAME = Pattern.compile("at (?:\\S*/)?([^\\s(]+)\\(.*");
    private static final Pattern QUOTED_FRAME = Pattern.compile("\\bat\\h++([\\w$.<>-]{3,300}+) ?\\(");
    private static final Pattern PLATFORM = Pattern.compile(
            "(android|androidx|com\\.android|com\\.google\\.android\\.material"
                    + "|dalvik|java|javax|jdk|sun|libcore|kotlin|kotlinx|org\\.robolectric|showrunner\\.embedded\\.android)\\..*");
    private static final Pattern SYNTHETIC = Pattern.compile(".*(\\.access\\$|\\$\\$.*Lambda|\\$r8\\$|-\\$\\$Nest).*");
    private static final Pattern SIGNAL = Pattern.compile("\\bSIG[A-Z]{3,6}\\b");
    private static final Pattern NATIVE_FRAME =
            Pattern.compile("#\\d+ pc \\p{XDigit}+\\s+(\\S+)(?:[^(\\n]*\\((?!BuildId|offset)([^+)\\n]+))?");

    public static CrashTrace ofJava(String trace) {
        String exception = "an exception";
        String message = "";
        List<String> top = new ArrayList<>();
        List<String> own = new ArrayList<>();
        List<String> outerOwn = List.of();
        boolean first = true;
        for (String raw : trace.lines().toList()) {
            String line = raw.strip();
            Matcher frame = FRAME.matcher(line);
            Matcher thrown = THROWN.matcher(line);
            if (frame.matches() && !SYNTHETIC.matcher(frame.group(1)).matches()) {
                // Anonymous classes and lambdas are numbered anew by each build.
                String name = frame.group(1).replaceAll("\\$\\d+", "");
                top.add(name);
                if (!PLATFORM.matcher(name).matches()) {
                    own.add(name);
                }
            } else if ((first || raw.startsWith("Caused by: ")) && thrown.matches()) {
                first = false;
                exception = thrown.group(1);
                message = Objects.requireNonNullElse(thrown.group(2), "");
                outerOwn = own.isEmpty() ? outerOwn : own;
                top = new ArrayList<>();
                own = new ArrayList<>();
            }
        }
        List<String> best = own.isEmpty() ? outerOwn : own;
        return new CrashTrace(
                exception,
                message,
                (best.isEmpty() ? top : best).stream().distinct().limit(FRAMES).toList(),
                !best.isEmpty());
    }

    /** The app's own frames in any text that quotes a trace, however it is laid out, named as in {@link #frames}. */
    public static List<String> ownFrames(String text) {
        return QUOTED_FRAME
                .matcher(text)
                .results()
                .map(frame -> frame.group(1))
                .filter(name -> name.contains(".")
                        && !PLATFORM.matcher(name).matches()
                        && !SYNTHETIC.matcher(name).matches())
                .map(name -> name.replaceAll("\\$\\d+", ""))
                .distinct()
                .toList();
    }

    public static CrashTrace ofNative(String tombstone) {
        Matcher signal = SIGNAL.matcher(tombstone);
        List<MatchResult> all = NATIVE_FRAME.matcher(tombstone).results().toList();
        List<MatchResult> own = all.stream()
                .filter(frame -> frame.group(1).startsWith("/data/"))
                .toList();
        List<String> frames = (own.isEmpty() ? all : own)
                .stream()
                        .limit(FRAMES)
                        .map(frame -> frame.group(1).replaceAll(".*/", "") + " "
                                + Objects.requireNonNullElse(frame.group(2), ""))
                        .toList();
        return new CrashTrace(signal.find() ? signal.group() : "a native crash", "", frames, !own.isEmpty());
    }

    public String shortName() {
        return exception.substring(exception.lastIndexOf('.') + 1);
    }
}
