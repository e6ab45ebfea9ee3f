package showrunner.benchmarks.findings;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.reports.journal.Event;
import showrunner.scenarios.Scenario;

/** How long the commands keep a user waiting, each in a process of its own, and the heap over a long run. */
public final class Speed {
    private static final String APK = SeededBugs.DEMO.resolve("buggy.apk").toString();
    private static final int REPEATS = 3;
    private static final int ACTIONS = 500;

    private Speed() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String workspace = Files.createTempDirectory("speed").toString();
        String scenario =
                SeededBugs.DEMO.resolve("scenarios/rename-and-sort.md").toString();
        for (int i = 0; i < REPEATS; i++) {
            time("--help", "", "--help");
        }
        time("demo, in a new workspace", "", "demo", "--workspace", workspace);
        for (int i = 0; i < REPEATS; i++) {
            time(
                    "run, to the end of its first action",
                    "       Tap ",
                    "run",
                    scenario,
                    "--app",
                    APK,
                    "--device",
                    "embedded",
                    "--workspace",
                    workspace);
        }
        heap(Path.of(workspace));
    }

    /** @param marker the start of the line that stops the clock; empty for the end of the process */
    private static void time(String what, String marker, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("showrunner.checkout") + "/showrunner"));
        command.addAll(List.of(arguments));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        long marked = 0;
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                marked = marked == 0 && !marker.isEmpty() && line.startsWith(marker) ? System.nanoTime() : marked;
            }
        }
        int exit = process.waitFor();
        if (!marker.isEmpty() && marked == 0) {
            throw new IllegalStateException(what + ": no line began with \"" + marker + "\" (exit " + exit + ")");
        }
        long end = marker.isEmpty() ? System.nanoTime() : marked;
        System.out.printf(Locale.ROOT, "%s: %.2f s (exit %d)%n", what, (end - start) / 1e9, exit);
    }

    private static void heap(Path workspace) {
        List<String> steps = Collections.nCopies(
                        ACTIONS / 4,
                        List.of("Tap \"Deep Field\"", "Tap \"Queue\"", "Tap \"Library\"", "Tap \"Subscriptions\""))
                .stream()
                .flatMap(List::stream)
                .toList();
        var options = new Options(workspace)
                .device("embedded", APK)
                .maxActions(2 * ACTIONS)
                .cache(false)
                .listener(event -> {
                    if (event instanceof Event.Acted acted && acted.number() % 100 == 0) {
                        System.gc();
                        long used = ManagementFactory.getMemoryMXBean()
                                .getHeapMemoryUsage()
                                .getUsed();
                        System.out.printf("live heap after %d actions: %d MB%n", acted.number(), used >> 20);
                    }
                });
        new Showrunner(options).run(List.of(Scenario.of("long", "A long walk", steps)));
    }
}
