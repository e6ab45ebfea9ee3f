package showrunner.device.android;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of logcat.
 *
 * @param time as the device printed it; empty in the brief format
 */
public record LogLine(String time, int pid, char level, String tag, String message) {
    private static final String TIME =
            "(?<time>(?:(?:\\d{4}-)?\\d\\d?-\\d\\d \\d\\d:\\d\\d:\\d\\d|\\d{1,12})\\.\\d{3,9})";
    private static final String PID = "(?<pid>\\d{1,9})";
    private static final String LEVEL = "(?<level>[VDIWEFA])";
    private static final String TAG = "(?<tag>.{0,200}?)";
    private static final String MESSAGE = ":(?: (?<message>.*))?";

    /** threadtime (also with epoch), time, brief, and Android Studio's. */
    private static final List<Pattern> FORMATS = List.of(
            line(" *+" + TIME + " ++" + PID + " ++\\d++ " + LEVEL + " " + TAG + MESSAGE),
            line(TIME + " " + LEVEL + "/" + TAG + "\\( *+" + PID + "\\)" + MESSAGE),
            line("(?<time>)" + LEVEL + "/" + TAG + "\\( *+" + PID + "\\)" + MESSAGE),
            line(TIME + " ++" + PID + "-\\d++/\\S++ " + LEVEL + "/" + TAG + MESSAGE));

    /** The long format has a heading, and the message on the lines below. */
    private static final Pattern HEADING =
            line("\\[ " + TIME + " ++" + PID + ": *+\\w++ " + LEVEL + "/" + TAG + " ](?<message>)");

    /** Reads any of logcat's usual formats, and passes over what is in none. */
    public static List<LogLine> parse(String log) {
        var lines = new ArrayList<LogLine>();
        LogLine heading = null;
        for (String text : log.lines().filter(line -> !line.isEmpty()).toList()) {
            Matcher start = HEADING.matcher(text);
            if (start.matches()) {
                heading = of(start);
            } else if (heading == null) {
                FORMATS.stream()
                        .map(format -> format.matcher(text))
                        .filter(Matcher::matches)
                        .findFirst()
                        .ifPresent(match -> lines.add(of(match)));
            } else if (!text.startsWith("--------- ")) {
                lines.add(new LogLine(heading.time, heading.pid, heading.level, heading.tag, text));
            }
        }
        return lines;
    }

    private static Pattern line(String expression) {
        return Pattern.compile(expression, Pattern.DOTALL);
    }

    private static LogLine of(Matcher match) {
        String message = match.group("message");
        return new LogLine(
                match.group("time"),
                Integer.parseInt(match.group("pid")),
                match.group("level").charAt(0),
                match.group("tag").strip(),
                message == null ? "" : message);
    }
}
