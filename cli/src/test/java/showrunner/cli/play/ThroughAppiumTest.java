package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.device.rig.AppiumServer;
import showrunner.device.rig.SeleniumGrid;
import showrunner.device.rig.WebApp;

/** Whole commands on a web app, through real Appium servers, Chromium and a Selenium Grid. */
@Tag("programs")
class ThroughAppiumTest {
    private static final String SHOPPING = """
            1. Type "Käse" in the new item field
            2. Tap Add
               Expect: "Käse" is listed
            3. Tap Urgent
            4. Open About
               Expect: "Made for testing" is shown
            """;

    @TempDir
    static Path folder;

    private static WebApp app;
    private static AppiumServer first;
    private static AppiumServer second;

    @BeforeAll
    static void start() throws Exception {
        app = new WebApp();
        first = AppiumServer.forChromium(folder);
        second = AppiumServer.forChromium(folder);
        new ObjectMapper()
                .writeValue(
                        folder.resolve("showrunner.yaml").toFile(),
                        Map.of("app", app.address(), "capabilities", AppiumServer.chromiumCapabilities()));
    }

    @AfterAll
    static void stop() {
        first.close();
        second.close();
        app.close();
    }

    private static Cli run(String name, String server, int parallel, String... scenarios) throws IOException {
        Path suite = Files.createDirectory(folder.resolve(name));
        for (int i = 0; i < scenarios.length; i++) {
            Files.writeString(suite.resolve(i + ".md"), scenarios[i]);
        }
        return Cli.run(
                "run",
                suite,
                "--device=appium:" + server,
                "--parallel=" + parallel,
                "--config=" + folder.resolve("showrunner.yaml"),
                "--workspace=" + folder.resolve(name + "-workspace"),
                "--json");
    }

    @Test
    void aScenarioCompletesAndAnotherFindsThePagesCrash() throws IOException {
        Cli run = run("direct", first.address(), 1, SHOPPING, "1. Tap \"Empty the list\"\n");

        assertThat(run.json().at("/runs/0/status").asText()).as(run.err()).isEqualTo("completed");
        assertThat(run.json().at("/runs/0/findings")).as(run.err()).isEmpty();
        assertThat(run.json().at("/runs/1/findings/0/crash").asText()).contains("TypeError");
    }

    @Test
    void twoScenariosPlayAtOnceThroughAGrid() throws Exception {
        try (var grid = new SeleniumGrid(folder, List.of(first, second))) {
            app.holdPagesUntilAskedBy(2);

            Cli run = run("grid", grid.address(), 2, SHOPPING, SHOPPING.replace("Käse", "Brot"));

            assertThat(run.exit()).as(run.err()).isZero();
            assertThat(run.json().findValuesAsText("status")).containsExactly("completed", "completed");
            assertThat(app.wasAskedTogether()).isTrue();
            grid.awaitNoSession();
        }
    }
}
