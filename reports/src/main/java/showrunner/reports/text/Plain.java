package showrunner.reports.text;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import showrunner.text.Excerpt;

/** Words and numbers as every report writes them. */
public final class Plain {
    /** Terminal escapes, and the marks that turn the direction of the text after them. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    private static final Pattern SPACE = Pattern.compile("[\\s\\u0085\\u2028\\u2029]++");

    private Plain() {}

    /** Text from an app, a tracker or a model, with nothing left in it that a terminal would obey. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll("");
    }

    /** As {@link #printable}, on one line. */
    public static String line(String text) {
        return printable(SPACE.matcher(text).replaceAll(" ")).strip();
    }

    /** As {@link #line(String)}, cut to that many characters. */
    public static String line(String text, int limit) {
        return Excerpt.marked(line(text), limit, "...");
    }

    /** Such as "1 action" and "1,200 actions". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    public static String money(double amount) {
        return String.format(Locale.ROOT, amount < 1 ? "$%.4f" : "$%,.2f", amount);
    }

    public static String time(Duration time) {
        if (time.toMinutes() == 0) {
            return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
        }
        return time.toHours() == 0
                ? time.toMinutes() + " min " + time.toSecondsPart() + " s"
                : time.toHours() + " h " + time.toMinutesPart() + " min";
    }
}
