package showrunner.benchmarks.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import showrunner.reports.storage.Disk;

/** How a build's time grows with the number of distinct reports. */
public final class Growth {
    private static final int TIMES = 10;

    private Growth() {}

    /** Takes an export of GitHub issues in JSON Lines, and builds it alone and then with nine reworded copies. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path export = Path.of(arguments[0]);
        Path folder = Files.createTempDirectory("showrunner-benchmark");
        List<String> lines = Files.readAllLines(export);
        Path larger = Files.write(folder.resolve("larger.jsonl"), lines);
        var rewording = new Rewording(lines);
        for (int edition = 1; edition < TIMES; edition++) {
            Files.write(larger, rewording.copy(lines, edition), StandardOpenOption.APPEND);
        }
        Measured once = Measured.showrunner("kg", "build", export, "--workspace", folder.resolve("once"));
        System.out.println("once: " + once);
        Measured more = Measured.showrunner("kg", "build", larger, "--workspace", folder.resolve("more"));
        System.out.println(TIMES + " times: " + more);
        System.out.printf(
                Locale.ROOT,
                "%.1f times as long, %.1f times the CPU%n",
                more.seconds() / once.seconds(),
                more.cpu() / once.cpu());
        Disk.delete(folder);
    }
}
