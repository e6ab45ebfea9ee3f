package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;
import showrunner.device.Device;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.rig.AttachedPhone;
import showrunner.device.rig.RigPhone;
import showrunner.device.rig.RigPhone.Quirk;

/** The demo's stories, and the one that freezes the app, on a stand-in phone in the manner of each Android. */
@Tag("programs")
class SameFindingsTest {
    private static final Path APK = Cli.DEMO.resolve("buggy.apk");
    private static final List<String> STORIES = List.of(
            "add-feed-sideways",
            "back-from-a-flight",
            "catch-up-on-the-sofa",
            "fall-asleep-listening",
            "plan-the-commute",
            "remove-playing-podcast");

    @TempDir
    static Path folder;

    private static Device app;
    private static Cli embedded;

    @BeforeAll
    static void playOnTheEmbeddedDevice() throws IOException {
        embedded = run("embedded", Map.of(), Map.of(), STORIES);
        app = EmbeddedDevice.open(APK, folder.resolve("cache"), System.err::println, Map.of());
    }

    @AfterAll
    static void close() {
        app.close();
    }

    private static Cli run(
            String device, Map<String, Object> capabilities, Map<String, String> environment, List<String> stories)
            throws IOException {
        Path configuration = Files.createTempDirectory(folder, "run").resolve("showrunner.yaml");
        new ObjectMapper().writeValue(configuration.toFile(), Map.of("capabilities", capabilities));
        Stream<Object> flags = Stream.of(
                "run",
                "--app=" + APK,
                "--device=" + device,
                "--config=" + configuration,
                "--workspace=" + configuration.resolveSibling("workspace"),
                "--reset",
                "--seed=1",
                "--shrink-actions=0",
                "--json");
        return Cli.runWith(
                environment,
                Stream.concat(flags, stories.stream().map(story -> Cli.DEMO.resolve("scenarios/" + story + ".md")))
                        .toArray());
    }

    private static List<String> findings(Cli run, List<String> stories) {
        List<JsonNode> runs = run.json().get("runs").valueStream().toList();
        List<String> played = runs.size() == STORIES.size() ? STORIES : stories;
        return stories.stream()
                .map(story -> runs.get(played.indexOf(story)))
                .flatMap(story -> Stream.concat(
                        Stream.of(story.get("status").asText()),
                        story.get("findings")
                                .valueStream()
                                .map(finding -> finding.get("id").asText() + " "
                                        + finding.get("summary").asText())))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"adb,", "adb, ANDROID_14", "adb, ANDROID_10", "appium,", "appium, ANDROID_14", "appium, ANDROID_10"})
    void theyAreThoseOfTheEmbeddedDevice(String through, Quirk manner) throws Exception {
        var phone = manner == null ? new RigPhone(app, folder) : new RigPhone(app, folder, manner);
        Map<String, String> settings = phone.settings();
        // The story that freezes the app turns on airplane mode, which Android 10 keeps from adb and Appium.
        List<String> stories = STORIES.stream()
                .filter(story -> manner != Quirk.ANDROID_10 || !story.equals("back-from-a-flight"))
                .toList();
        try (var attached = new AttachedPhone(phone, through)) {
            Cli run = run(
                    attached.device(), attached.capabilities(), attached.adb().environment(), stories);

            assertThat(run.exit()).as(run.err()).isEqualTo(1);
            assertThat(findings(run, stories))
                    .as(run.err())
                    .hasSizeGreaterThanOrEqualTo(stories.size() + 3)
                    .isEqualTo(findings(embedded, stories));
        }
        assertThat(phone.settings()).isEqualTo(settings);
    }
}
