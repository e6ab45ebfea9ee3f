package showrunner.trackers.rendering;

import java.util.regex.Pattern;
import showrunner.trackers.BadSourceException;

/** The closing line of a filed issue, by which it is found again from any machine. */
public final class Fingerprints {
    private static final String LABEL = "Showrunner fingerprint: ";
    private static final Pattern LINE = Pattern.compile(LABEL + "([\\w.-]+)");

    private Fingerprints() {}

    /** A fingerprint goes into searches and file names as it is. */
    public static void check(String fingerprint) {
        if (!fingerprint.matches("[A-Za-z0-9][\\w.-]{0,99}")) {
            throw new BadSourceException("\"" + fingerprint + "\" cannot serve as the fingerprint of an issue.");
        }
    }

    static String line(String fingerprint) {
        return LABEL + fingerprint;
    }

    /** Only the last such line counts: an earlier one is text that the report quotes. */
    public static boolean closes(String description, String fingerprint) {
        return LINE.matcher(description)
                .results()
                .reduce((earlier, later) -> later)
                .filter(line -> line.group(1).equals(fingerprint))
                .isPresent();
    }
}
