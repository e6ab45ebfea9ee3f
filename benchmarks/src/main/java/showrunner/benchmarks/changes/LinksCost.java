package showrunner.benchmarks.changes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.benchmarks.exploring.LentDevice;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.links.LinkedRun;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;

/**
 * The processor time of a run with links and without, in turns. The arguments are the number of pairs, an APK and its
 * stories.
 */
public final class LinksCost {

    private LinksCost() {}

    public static void main(String[] arguments) throws IOException {
        int pairs = Integer.parseInt(arguments[0]);
        List<Scenario> stories =
                ScenarioFiles.read(Stream.of(arguments).skip(2).map(Path::of).toList());
        Path work = Files.createTempDirectory("links-cost");
        double[] seconds = new double[2];
        try (var embedder = new MiniLmEmbedder()) {
            // Converts the app and warms this JVM.
            play(work, arguments[1], stories, embedder, true);
            for (int turn = 0; turn < 2 * pairs; turn++) {
                boolean links = turn % 4 == 1 || turn % 4 == 2;
                double spent = play(work, arguments[1], stories, embedder, links);
                seconds[links ? 1 : 0] += spent;
                System.out.printf(Locale.ROOT, "%s links: %.2f s%n", links ? "With" : "Without", spent);
            }
        }
        Disk.delete(work);
        System.out.printf(
                Locale.ROOT,
                "Mean: %.1f s without, %.1f s with, %+.1f%%%n",
                seconds[0] / pairs,
                seconds[1] / pairs,
                100 * (seconds[1] / seconds[0] - 1));
    }

    private static double play(Path work, String apk, List<Scenario> stories, Embedder embedder, boolean links)
            throws IOException {
        Path workspace = Files.createTempDirectory(work, "workspace");
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put(EmbeddedDevice.NO_LINKS, Boolean.toString(!links));
        double before = seconds(ProcessHandle.current());
        try (var device = EmbeddedDevice.open(Path.of(apk), work.resolve("cache"), note -> {}, environment)) {
            var showrunner = new Showrunner(new Options(workspace)
                    .graph(null)
                    .embedder(embedder)
                    .seed(1)
                    .device(apk, () -> new LentDevice(device)));
            if (links) {
                new LinkedRun(workspace, null, null, note -> {}).run(stories, List.of(), showrunner::run);
            } else {
                showrunner.run(stories);
            }
            // While the device's process lives.
            return seconds(ProcessHandle.current())
                    - before
                    + ProcessHandle.current()
                            .descendants()
                            .mapToDouble(LinksCost::seconds)
                            .sum();
        }
    }

    private static double seconds(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1000.0;
    }
}
