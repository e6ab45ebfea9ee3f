package showrunner.benchmarks.realapps;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import showrunner.benchmarks.faults.PlantedFault;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.reports.storage.Disk;

/**
 * One app of the suite. Its folder holds each story as NAME.md with its script NAME.play, and faults.tsv.
 *
 * @param part "open", or "held-back" for an app that is run only to report
 * @param packages where its own code is
 */
record SuiteApp(Path folder, String apk, String part, List<String> packages) {
    private static final String FAULTS = "faults.tsv";

    /**
     * A fault that was seen to show on a story's path.
     *
     * @param sight how the screen then differs from the unchanged build's
     */
    record Planted(String story, PlantedFault fault, String sight) {
        String row() {
            return story + "\t" + fault + "\t" + sight;
        }
    }

    static Path projectSuite() {
        return Path.of(System.getProperty("showrunner.checkout"), "benchmarks", "real-apps");
    }

    /** The apps of the suite's apps.tsv. */
    static List<SuiteApp> listedIn(Path suite) {
        return rows(suite.resolve("apps.tsv"), 4)
                .map(row -> new SuiteApp(suite.resolve(row[0]), row[1], row[2], List.of(row[3].split(" "))))
                .toList();
    }

    String name() {
        return folder.getFileName().toString();
    }

    EmbeddedDevice open(Path apks, Path cache) {
        return EmbeddedDevice.open(apks.resolve(apk), cache, System.err::println, System.getenv());
    }

    List<String> stories() {
        return Disk.list(folder).stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> name.endsWith(".md"))
                .map(name -> name.substring(0, name.length() - ".md".length()))
                .sorted()
                .toList();
    }

    Path storyFile(String story) {
        return folder.resolve(story + ".md");
    }

    PlayScript script(String story) {
        return PlayScript.parse(lines(folder.resolve(story + ".play")).toList());
    }

    List<Planted> faults() {
        Path file = folder.resolve(FAULTS);
        return Files.exists(file)
                ? rows(file, 3)
                        .map(row -> new Planted(row[0], PlantedFault.parse(row[1]), row[2]))
                        .toList()
                : List.of();
    }

    private static Stream<String[]> rows(Path file, int columns) {
        return lines(file).map(line -> {
            String[] row = line.split("\t");
            if (row.length != columns) {
                throw new IllegalArgumentException(
                        file + ": \"" + line + "\" needs " + columns + " columns, parted by tabs.");
            }
            return row;
        });
    }

    private static Stream<String> lines(Path file) {
        try {
            return Files.readAllLines(file).stream().filter(line -> !line.isBlank() && !line.startsWith("#"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
