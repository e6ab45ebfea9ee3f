package showrunner.vision.path;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import showrunner.vision.matching.ScreenMatch;

/**
 * One element of the sequence that a walk should follow.
 *
 * @param doubts the nodes that it may be, each with the number of steps that a walk would rather go than take this node for it
 * @param worth the number of steps that a walk would go to include it
 */
public record Waypoint(Map<Integer, Double> doubts, double worth) {
    /** More than any walk is long: the common subsequence comes first, and length only decides among equals. */
    private static final double ANY_DETOUR = 1e9;

    private static final double SHORT_DETOUR = 3.5;
    private static final double NO_DETOUR = 0.5;
    private static final double CLOSE_SECOND = 0.06;
    private static final double STEPS_PER_SCORE = 120;
    private static final double WEAK_SHARE = 0.62;

    public static Waypoint of(int node) {
        return new Waypoint(Map.of(node, 0.0), ANY_DETOUR);
    }

    /**
     * A sighting for each keyframe. Screens that score nearly as well as the best stay in the running, and a keyframe
     * that matches far worse than the others is worth only a short detour, since it is likely wrong.
     *
     * @param keyframes the matches of each, best first
     */
    public static List<Waypoint> ofMatches(List<List<ScreenMatch>> keyframes) {
        List<Double> best = keyframes.stream()
                .filter(matches -> !matches.isEmpty())
                .map(matches -> matches.get(0).score())
                .sorted()
                .toList();
        double usual = best.isEmpty() ? 0 : best.get(best.size() / 2);
        return keyframes.stream().map(matches -> ofMatches(matches, usual)).toList();
    }

    /** For a screen that was only passed: a walk takes it if it lies on the way, and goes no step for it. */
    public Waypoint inPassing() {
        return new Waypoint(doubts, Math.min(worth, NO_DETOUR));
    }

    private static Waypoint ofMatches(List<ScreenMatch> matches, double usualScore) {
        double best = matches.isEmpty() ? 0 : matches.get(0).score();
        Map<Integer, Double> doubts = matches.stream()
                .filter(match -> best - match.score() <= CLOSE_SECOND)
                .collect(Collectors.toMap(ScreenMatch::screen, match -> (best - match.score()) * STEPS_PER_SCORE));
        return new Waypoint(doubts, best < WEAK_SHARE * usualScore ? SHORT_DETOUR : ANY_DETOUR);
    }
}
