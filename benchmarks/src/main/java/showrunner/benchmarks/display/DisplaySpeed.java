package showrunner.benchmarks.display;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import showrunner.vision.Images;
import showrunner.vision.display.DisplayInspector;

/** Times reading and inspecting a screenshot. Argument: the data folder. */
public final class DisplaySpeed {
    private DisplaySpeed() {}

    public static void main(String[] arguments) throws IOException {
        List<CleanScreen> screens = Corpus.read(List.of(Path.of(arguments[0])), Split.TEST);
        try (var inspector = new DisplayInspector()) {
            System.out.println(
                    "The first, with loading the network: " + milliseconds(screens.get(0), inspector) + " ms");
            long[] times = screens.stream()
                    .skip(1)
                    .mapToLong(screen -> milliseconds(screen, inspector))
                    .sorted()
                    .toArray();
            System.out.printf(
                    "The other %d: median %d ms, slowest %d ms%n",
                    times.length, times[times.length / 2], times[times.length - 1]);
        }
    }

    private static long milliseconds(CleanScreen screen, DisplayInspector inspector) {
        long start = System.nanoTime();
        inspector.inspect(Images.read(screen.picture()));
        return (System.nanoTime() - start) / 1_000_000;
    }
}
