package showrunner.benchmarks.realapps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.benchmarks.faults.FaultKind;
import showrunner.device.embedded.EmbeddedDevice;

/** Prints rows for the faults.tsv of an app whose stories and scripts are written. */
public final class ChooseFaults {
    private ChooseFaults() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 4) {
            throw new IllegalArgumentException(
                    "Usage: realapps.ChooseFaults APK_FOLDER APP FAULTS MOST_PLAYS [STORY [KIND...]]");
        }
        SuiteApp app = SuiteApp.listedIn(SuiteApp.projectSuite()).stream()
                .filter(listed -> listed.name().equals(arguments[1]))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("apps.tsv does not list " + arguments[1] + "."));
        Path apk = Path.of(arguments[0], app.apk());
        List<String> stories = arguments.length > 4 ? List.of(arguments[4]) : app.stories();
        List<FaultKind> kinds = arguments.length > 5
                ? Stream.of(arguments).skip(5).map(FaultKind::of).toList()
                : List.of(FaultKind.values());
        try (EmbeddedDevice device = app.open(Path.of(arguments[0]), Files.createTempDirectory("faults"))) {
            new FaultChooser(app, new ApkCode(apk), device, System.err::println)
                    .choose(stories, kinds, Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]))
                    .forEach(fault -> System.out.println(fault.row()));
        }
    }
}
