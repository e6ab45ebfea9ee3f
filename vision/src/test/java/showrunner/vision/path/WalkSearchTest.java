package showrunner.vision.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import showrunner.vision.matching.ScreenMatch;

class WalkSearchTest {
    private static final Graph GRAPH = graph("AB BC CD DE ED EF CH HI IF IE FA XF");

    @Test
    void theWayFromLaunchAndMissedScreensAreFilledIn() {
        assertThat(walk(GRAPH, sequence("CEF"))).contains("ABCDEF");
    }

    @Test
    void aLongerWalkThatShowsMoreOfTheRecordingWins() {
        assertThat(walk(GRAPH, sequence("CF"))).get().asString().hasSize(6);
        assertThat(walk(GRAPH, sequence("HEF"))).contains("ABCHIEF");
    }

    @Test
    void aRecordingThatGoesInACircleIsFollowedRound() {
        assertThat(walk(GRAPH, sequence("DEDE"))).contains("ABCDEDE");
    }

    @Test
    void aLastKeyframeThatCannotBeReachedIsLeftOut() {
        assertThat(walk(GRAPH, sequence("CDX"))).contains("ABCD");
        assertThat(walk(GRAPH, sequence("X"))).isEmpty();
    }

    @Test
    void aWeakLastKeyframeIsFollowedOnlyIfItIsNear() {
        List<ScreenMatch> c = List.of(new ScreenMatch(2, 0.8));
        List<ScreenMatch> d = List.of(new ScreenMatch(3, 0.8));

        assertThat(walk(GRAPH, Waypoint.ofMatches(List.of(c, d, List.of(new ScreenMatch(7, 0.3))))))
                .contains("ABCD");
        assertThat(walk(GRAPH, Waypoint.ofMatches(List.of(c, d, List.of(new ScreenMatch(4, 0.3))))))
                .contains("ABCDE");
    }

    @Test
    void ofScreensThatLookAlikeTheOneOnTheWayIsTaken() {
        List<ScreenMatch> lookAlikes = List.of(new ScreenMatch(7, 0.80), new ScreenMatch(4, 0.79));

        assertThat(walk(GRAPH, Waypoint.ofMatches(List.of(List.of(new ScreenMatch(3, 0.8)), List.of(), lookAlikes))))
                .contains("ABCDE");
    }

    @Property(tries = 200, seed = "1")
    void noWalkOfUpToSevenStepsIsBetter(@ForAll long seed) {
        var random = new Random(seed);
        var graph = new Graph(
                5,
                List.of(0),
                IntStream.range(0, 8)
                        .mapToObj(i -> new Graph.Edge(random.nextInt(5), random.nextInt(5)))
                        .distinct()
                        .toList());
        int[] seen = random.ints(4, 0, 5).toArray();

        Optional<GraphWalk> found = WalkSearch.best(
                graph, Arrays.stream(seen).mapToObj(Waypoint::of).toList());

        List<Integer> nodes = found.map(walk -> nodes(graph, walk)).orElse(List.of(0));
        assertThat(found.map(walk -> walk.sighted().size()).orElse(0)).isEqualTo(common(nodes, 0, seen, 0));
        assertThat(merit(nodes, seen)).isGreaterThanOrEqualTo(bestByListing(graph, List.of(0), seen));
    }

    private static int bestByListing(Graph graph, List<Integer> walk, int[] seen) {
        int best = merit(walk, seen);
        for (Graph.Edge edge : graph.edges()) {
            if (walk.size() < 8 && edge.from() == walk.get(walk.size() - 1)) {
                List<Integer> longer = new ArrayList<>(walk);
                longer.add(edge.to());
                best = Math.max(best, bestByListing(graph, longer, seen));
            }
        }
        return best;
    }

    private static int merit(List<Integer> walk, int[] seen) {
        return 100 * common(walk, 0, seen, 0) - walk.size();
    }

    /** One visit accounts for any number of sightings in a row. */
    private static int common(List<Integer> walk, int step, int[] seen, int sighting) {
        if (step == walk.size() || sighting == seen.length) {
            return 0;
        }
        return Math.max(
                common(walk, step + 1, seen, sighting),
                (walk.get(step) == seen[sighting] ? 1 : 0) + common(walk, step, seen, sighting + 1));
    }

    private static List<Integer> nodes(Graph graph, GraphWalk walk) {
        List<Integer> nodes = new ArrayList<>(List.of(walk.start()));
        for (int edge : walk.edges()) {
            assertThat(graph.edges().get(edge).from()).isEqualTo(nodes.get(nodes.size() - 1));
            nodes.add(graph.edges().get(edge).to());
        }
        return nodes;
    }

    private static Optional<String> walk(Graph graph, List<Waypoint> sequence) {
        return WalkSearch.best(graph, sequence)
                .map(walk -> String.join(
                        "",
                        nodes(graph, walk).stream()
                                .map(node -> Character.toString('A' + node))
                                .toList()));
    }

    private static List<Waypoint> sequence(String letters) {
        return letters.chars().mapToObj(letter -> Waypoint.of(letter - 'A')).toList();
    }

    private static Graph graph(String edges) {
        return new Graph(
                26,
                List.of(0),
                Arrays.stream(edges.split(" "))
                        .map(edge -> new Graph.Edge(edge.charAt(0) - 'A', edge.charAt(1) - 'A'))
                        .toList());
    }
}
