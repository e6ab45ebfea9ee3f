package showrunner.benchmarks.realapps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.benchmarks.faults.FaultKind;
import showrunner.benchmarks.faults.PlantFault;
import showrunner.benchmarks.faults.PlantedFault;
import showrunner.benchmarks.realapps.SuiteApp.Planted;
import showrunner.device.embedded.EmbeddedDevice;

/** The whole benchmark on a suite of one story, with the correct demo app standing in for a real one. */
class RealAppSuiteTest {
    private static final Path DEMO = Path.of(System.getProperty("showrunner.home"), "demo");
    private static final Path APK = DEMO.resolve("fixed.apk");

    @TempDir
    Path suite;

    private SuiteApp app;

    @BeforeEach
    void writeSuite() throws IOException {
        Files.writeString(suite.resolve("apps.tsv"), "demo\tfixed.apk\topen\torg.example.soapbox.data\n");
        app = SuiteApp.listedIn(suite).get(0);
        Files.createDirectory(app.folder());
        Files.writeString(app.storyFile("rename"), """
                # Rename a podcast

                1. Tap "The Slow Train"
                2. Tap "More options"
                3. Tap "Rename"
                4. Type "Rail Stories" into "Name"
                5. Tap "Save"
                """);
        Files.writeString(app.folder().resolve("rename.play"), """
                tap The Slow Train
                tap More options
                tap Rename
                type field = Rail Stories
                tap Save
                see Rail Stories
                """);
    }

    @Test
    @Tag("slow")
    void aFaultIsChosenOnTheStorysPathShowsInAnApkOfItsOwnAndIsScored() throws IOException {
        Planted lostRename;
        try (EmbeddedDevice device = app.open(DEMO, suite.resolve("cache"))) {
            lostRename = new FaultChooser(app, new ApkCode(APK), device, line -> {})
                    .choose(app.stories(), List.of(FaultKind.LOST_WRITE), Integer.MAX_VALUE, Integer.MAX_VALUE).stream()
                            .filter(kept -> kept.sight().startsWith("after move 5"))
                            .findFirst()
                            .orElseThrow();
        }
        assertThat(lostRename.sight()).contains("shows \"The Slow Train\"", "for \"Rail Stories\"");

        PlantFault.write(APK, suite.resolve(app.apk()), lostRename.fault());
        try (EmbeddedDevice device = EmbeddedDevice.open(
                suite.resolve(app.apk()),
                suite.resolve("cache"),
                note -> {},
                Map.of(EmbeddedDevice.ALLOW_UNCONFINED, "true"))) {
            assertThat(Sight.of(ScriptedPlay.on(device, app.script("rename")).last())
                            .texts())
                    .contains("The Slow Train")
                    .doesNotContain("Rail Stories");
        }

        Files.writeString(app.folder().resolve("faults.tsv"), lostRename.row());
        var table = new StringWriter();
        int exit = new CommandLine(new ScoreSuite())
                .setOut(new PrintWriter(table, true))
                .execute(DEMO.toString(), "--suite", suite.toString(), "--work", suite.toString());

        assertThat(exit).isZero();
        assertThat(table.toString().lines())
                .last()
                .isEqualTo("| **open** | 1 | 1 | 0 | 1 | 1 | 0 | 0 | 0 | 0 | 10 | 0 | 0 |");
    }

    @Test
    void everyKindOfFaultHasAPlaceInTheDemoAppAndMakesADexFile() {
        var code = new ApkCode(APK);
        List<PlantedFault> faults = code.faults(List.of("org.example.soapbox"));

        assertThat(FaultKind.values()).allSatisfy(kind -> {
            PlantedFault fault = faults.stream()
                    .filter(found -> found.kind() == kind)
                    .findFirst()
                    .orElseThrow();
            assertThat(code.plant(PlantedFault.parse(fault.toString()))).startsWith('d', 'e', 'x');
        });
    }

    @Test
    void theProjectsSuiteKeepsItsRules() throws IOException {
        List<SuiteApp> apps = SuiteApp.listedIn(SuiteApp.projectSuite());

        assertThat(apps).filteredOn(listed -> listed.part().equals("held-back")).hasSize(apps.size() / 3);
        for (SuiteApp listed : apps) {
            assertThat(listed.stories())
                    .containsAll(listed.faults().stream().map(Planted::story).toList());
            for (String story : listed.stories()) {
                PlayScript script = listed.script(story);
                assertThat(Files.readString(listed.storyFile(story))).doesNotContain("Expect:");
                assertThat(script.bug().isPresent() || !script.shown().isEmpty())
                        .as(story)
                        .isTrue();
            }
        }
    }
}
