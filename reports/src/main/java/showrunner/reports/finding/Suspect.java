package showrunner.reports.finding;

/**
 * A place in the app's source that may be the cause of a fault.
 *
 * @param path from the root of the repository, with forward slashes
 * @param line counts from 1
 */
public record Suspect(String path, int line, String why) {
    /** Such as "app/Notes.java:12". */
    public String place() {
        return path + ":" + line;
    }

    /** The place and the reason, on one line. */
    public String sentence() {
        return place() + ": " + why;
    }
}
