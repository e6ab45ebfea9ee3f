package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.checks.display.DisplayCheck;
import showrunner.cli.Cli;
import showrunner.device.Device;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.rig.AttachedPhone;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.RigPhone;
import showrunner.device.rig.RigPhone.Quirk;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.scenarios.ScenarioFiles;

/** The demo's stories, and the one that freezes the app, on a stand-in phone in the manner of each Android. */
@Tag("programs")
class SameFindingsTest {
    private static final Path APK = Cli.DEMO.resolve("buggy.apk");

    /** These type, rotate, read a toast and crash, which is what an older Android does in another way. */
    private static final List<String> FOR_EACH_ANDROID =
            List.of("add-feed-sideways", "fall-asleep-listening", "remove-playing-podcast");

    private static final List<String> STORIES = Stream.concat(
                    FOR_EACH_ANDROID.stream(),
                    Stream.of("back-from-a-flight", "catch-up-on-the-sofa", "plan-the-commute"))
            .toList();

    private static final DisplayCheck DISPLAY = new DisplayCheck(System.err::println);
    private static final MiniLmEmbedder EMBEDDER = new MiniLmEmbedder();

    @TempDir
    static Path folder;

    private static Device app;
    private static JsonNode embedded;

    @BeforeAll
    static void playOnTheEmbeddedDevice() throws IOException {
        Supplier<Device> opener =
                () -> EmbeddedDevice.open(APK, folder.resolve("cache"), System.err::println, Map.of());
        embedded = play(opener, STORIES).json();
        app = opener.get();
    }

    @AfterAll
    static void close() {
        app.close();
        DISPLAY.close();
        EMBEDDER.close();
    }

    /** The phone's clock only counts, so no time is spent waiting for screens to rest. */
    @ParameterizedTest
    @CsvSource({"adb,", "adb, ANDROID_14", "adb, ANDROID_10", "appium,", "appium, ANDROID_10"})
    void theyAreThoseOfTheEmbeddedDevice(String through, Quirk manner) throws Exception {
        var phone = new RigPhone(
                app, folder, new CountingTime(), Stream.ofNullable(manner).toArray(Quirk[]::new));
        Map<String, String> settings = phone.settings();
        List<String> stories = manner == null ? STORIES : FOR_EACH_ANDROID;

        try (var attached = new AttachedPhone(phone, through)) {
            RunSummary summary = play(() -> attached.open(APK), stories);

            assertThat(Gate.DEFAULT.exitCode(summary)).as("%s", summary.json()).isEqualTo(1);
            assertSameFindings(summary.json(), stories);
        }
        assertThat(phone.settings()).isEqualTo(settings);
    }

    @Test
    void soAreThoseOfTheCommandInRealTime() throws Exception {
        var phone = new RigPhone(app, folder, Quirk.ANDROID_14);
        Map<String, String> settings = phone.settings();
        Path configuration = Files.createTempDirectory(folder, "run").resolve("showrunner.yaml");

        try (var attached = new AttachedPhone(phone, "appium")) {
            new ObjectMapper().writeValue(configuration.toFile(), Map.of("capabilities", attached.capabilities()));
            Stream<Object> flags = Stream.of(
                    "run",
                    "--app=" + APK,
                    "--device=" + attached.device(),
                    "--config=" + configuration,
                    "--workspace=" + configuration.resolveSibling("workspace"),
                    "--reset",
                    "--seed=1",
                    "--shrink-actions=0",
                    "--json");
            Cli run = Cli.runWith(
                    attached.adb().environment(),
                    Stream.concat(flags, files(FOR_EACH_ANDROID).stream()).toArray());

            assertThat(run.exit()).as(run.err()).isEqualTo(1);
            assertSameFindings(run.json(), FOR_EACH_ANDROID);
        }
        assertThat(phone.settings()).isEqualTo(settings);
    }

    private static RunSummary play(Supplier<Device> opener, List<String> stories) throws IOException {
        var options = new Options(Files.createTempDirectory(folder, "workspace"))
                .device(APK.toString(), opener)
                .embedder(EMBEDDER)
                .display(DISPLAY)
                .notes(System.err::println)
                .reset(true)
                .seed(1)
                .shrinkActions(0);
        return new Showrunner(options).run(ScenarioFiles.read(files(stories)));
    }

    private static List<Path> files(List<String> stories) {
        return stories.stream()
                .map(story -> Cli.DEMO.resolve("scenarios/" + story + ".md"))
                .toList();
    }

    private static void assertSameFindings(JsonNode result, List<String> stories) {
        assertThat(findings(result.get("runs").valueStream()))
                .as("%s", result)
                .hasSizeGreaterThanOrEqualTo(stories.size() + 3)
                .isEqualTo(findings(embedded.get("runs").valueStream().limit(stories.size())));
    }

    private static List<String> findings(Stream<JsonNode> runs) {
        return runs.flatMap(story -> Stream.concat(
                        Stream.of(story.get("status").asText()),
                        story.get("findings")
                                .valueStream()
                                .map(finding -> finding.get("id").asText() + " "
                                        + finding.get("summary").asText())))
                .toList();
    }
}
