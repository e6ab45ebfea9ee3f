package showrunner.benchmarks.recording;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import showrunner.device.ActionKind;
import showrunner.graph.map.MapEdge;
import showrunner.graph.map.MapScreen;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.map.crawl.Crawls;
import showrunner.reproduction.recording.PictureIndex;
import showrunner.reproduction.recording.RecordingMatch;
import showrunner.vision.Images;
import showrunner.vision.path.Graph;
import showrunner.vision.path.GraphWalk;
import showrunner.vision.path.WalkSearch;
import showrunner.vision.path.Waypoint;
import showrunner.vision.recording.Keyframe;
import showrunner.vision.recording.Recordings;

/** Times a GIF of 150 frames against 100 real screens, and the search of a large map. Arguments: folders of crawls. */
public final class RecordingSpeed {
    private static final int SCREENS = 100;
    private static final int KEYFRAMES = 15;
    private static final int LARGE_MAP = 2000;
    private static final int EXITS = 8;
    private static final int SIGHTINGS = 50;

    private RecordingSpeed() {}

    public static void main(String[] arguments) throws IOException {
        var random = new Random(1);
        timeSearch(random);
        List<ScreenMap> crawls = Arrays.stream(arguments)
                .map(folder -> Crawls.read(Path.of(folder)).asCrawled())
                .toList();
        List<MapScreen> screens = new ArrayList<>();
        crawls.stream()
                .flatMap(crawl -> crawl.screens().stream())
                .filter(screen -> screen.picture() != null)
                .limit(SCREENS)
                .forEach(screen -> screens.add(
                        new MapScreen("s" + screens.size(), screen.name(), "", screen.picture(), List.of())));
        List<MapEdge> transitions = IntStream.range(1, screens.size())
                .mapToObj(screen -> new MapEdge("s" + (screen - 1), ActionKind.TAP, null, null, null, "s" + screen))
                .toList();
        List<BufferedImage> shown = IntStream.range(0, KEYFRAMES)
                .mapToObj(i ->
                        Images.read(Objects.requireNonNull(screens.get(5 * i).picture())))
                .toList();
        Path gif = Files.createTempFile("recording", ".gif");
        new Film(random).write(shown, 10, gif);

        long start = System.nanoTime();
        List<Keyframe> keyframes = Recordings.keyframes(gif, System.err::println);
        long decoded = System.nanoTime();
        var board = new RecordingMatch(
                keyframes,
                new PictureIndex(new ScreenMap(screens, transitions).with(List.of(), List.of(MapEdge.start("s0")))));
        System.out.printf(
                "150 frames against %d screens: %d ms, of which %d ms to find %d keyframes; %d lie on the path%n",
                screens.size(),
                millis(start),
                (decoded - start) / 1_000_000,
                keyframes.size(),
                board.panels().stream().filter(RecordingMatch.Panel::onTrail).count());
        Files.delete(gif);
    }

    private static void timeSearch(Random random) {
        List<Graph.Edge> edges = IntStream.range(0, LARGE_MAP * EXITS)
                .mapToObj(i -> new Graph.Edge(
                        i / EXITS, i % EXITS == 0 ? (i / EXITS + 1) % LARGE_MAP : random.nextInt(LARGE_MAP)))
                .toList();
        List<Waypoint> sequence =
                random.ints(SIGHTINGS, 0, LARGE_MAP).mapToObj(Waypoint::of).toList();
        long start = System.nanoTime();
        GraphWalk walk = WalkSearch.best(new Graph(LARGE_MAP, List.of(0), edges), sequence)
                .orElseThrow();
        System.out.printf(
                "%d screens, %d transitions, %d keyframes: %d ms for a path of %d actions%n",
                LARGE_MAP, edges.size(), SIGHTINGS, millis(start), walk.edges().size());
    }

    private static long millis(long start) {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
