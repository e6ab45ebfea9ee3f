package showrunner.graph.story;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/**
 * One scenario of the graph, whole. Its node holds it as JSON, so that one row of a query tells the whole story.
 *
 * @param time when it was reported, in seconds since 1970; 0 when unknown
 * @param bug whether it tells of a failure, unlike a manual or a wish
 */
public record Story(
        String id,
        String source,
        String summary,
        long time,
        boolean bug,
        List<String> preconditions,
        List<StoryStep> steps,
        List<String> expected,
        List<String> actual) {

    public static final Comparator<Story> NEWEST_FIRST =
            Comparator.comparingLong(Story::time).reversed().thenComparing(Story::id);

    private static final double HALF_LIFE_SECONDS = Duration.ofDays(2 * 365).toSeconds();

    /** A story's id is its report's source, a slash, and the number of its case in that report. */
    public static String sourceOf(String id) {
        return id.substring(0, id.lastIndexOf('/'));
    }

    /** From 1 for a story as new as the newest, towards 0.7: an old report may tell of an app that has since changed. */
    public double freshness(long newest) {
        return time == 0 ? 0.85 : 0.7 + 0.3 * Math.pow(0.5, (newest - time) / HALF_LIFE_SECONDS);
    }
}
