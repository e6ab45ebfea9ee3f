package showrunner.links.suspects;

import showrunner.links.changes.SourceChange;

/**
 * What has changed lately, and how much that counts against a place.
 *
 * @param when in words that follow "changed"
 */
public record RecentChange(SourceChange change, String when, double weight) {
    public static final RecentChange NONE = new RecentChange(SourceChange.NONE, "", 0);

    /** How far back changes count when the user names no commit. */
    public static final int COMMITS = 5;

    /** The change that the run is about, which outweighs all but a stack trace's top frame. */
    public static RecentChange since(String ref, SourceChange change) {
        return new RecentChange(change, "since " + ref, 2.5);
    }

    public static RecentChange lately(SourceChange change) {
        return new RecentChange(change, "within the last " + COMMITS + " commits", 0.4);
    }
}
