package showrunner.reports.evidence;

import java.util.regex.Pattern;

/**
 * A stored screen. Files are named after their content, so the same reference holds in a run's folder and in the
 * folder of a finding that copied it.
 *
 * @param picture the PNG, relative to that folder
 * @param hierarchy its windows as JSON, likewise; empty for a bare picture
 */
public record ScreenRef(String picture, String hierarchy, int width, int height) {
    private static final Pattern PICTURE = Pattern.compile("screens/[0-9a-f]{8,64}\\.png");
    private static final Pattern HIERARCHY = Pattern.compile("(screens/[0-9a-f]{8,64}\\.json)?");

    /** Refuses any other path, since a workspace may come from elsewhere. */
    public ScreenRef {
        if (!isPicture(picture) || !HIERARCHY.matcher(hierarchy).matches()) {
            throw new IllegalArgumentException("not a stored screen: " + picture + " " + hierarchy);
        }
    }

    static boolean isPicture(String name) {
        return PICTURE.matcher(name).matches();
    }
}
