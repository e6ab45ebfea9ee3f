package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;

/** The main job with every real part: Neo4j, the embedded device and the demo app. The tests share one workspace. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DemoTest {
    @TempDir
    static Path workspace;

    private static Cli demo;

    @BeforeAll
    static void playTheDemo() {
        demo = Cli.run("demo", "--workspace", workspace, "--json");
    }

    @Test
    @Order(1)
    void itCompletesItsScenariosAndReportsSeededBugs() throws IOException {
        assertThat(demo.exit()).as(demo.err()).isZero();
        assertThat(demo.json().get("runs"))
                .hasSize(5)
                .allMatch(run -> run.get("status").asText().equals("completed"));
        assertThat(findings(demo))
                .map(finding -> finding.get("summary").asText())
                .contains(
                        "\"Add podcast\" loses what was entered on rotation",
                        "\"Queue\" still lists an item after \"Remove from queue\"",
                        "Crash (NullPointerException) on tapping \"Open podcast\" in \"Player\"");
        assertThat(findings(demo)).allSatisfy(finding -> {
            assertThat(finding.get("confirmed").asBoolean()).isTrue();
            assertThat(finding.get("screenshots")).isNotEmpty().allMatch(path -> Files.exists(Path.of(path.asText())));
        });
        assertThat(Files.readString(Path.of(demo.json().get("report").asText())))
                .contains("soapbox#");
    }

    @Test
    @Order(2)
    void theJournalIsJudgedAgainWithNoDevice() {
        Cli judged = Cli.run("rejudge", "1", "--workspace", workspace, "--json", "--no-graph");

        assertThat(judged.exit()).as(judged.err()).isEqualTo(1);
        assertThat(ids(judged)).isEqualTo(ids(demo));
    }

    @Test
    @Order(3)
    void aCrashIsFixedOnTheFixedBuild() {
        String id = findings(demo).stream()
                .filter(finding -> finding.get("kind").asText().equals("crash"))
                .findFirst()
                .orElseThrow()
                .get("id")
                .asText();

        Cli replay = Cli.run(
                "replay",
                id,
                "--app",
                Cli.DEMO.resolve("fixed.apk"),
                "--device",
                "embedded",
                "--workspace",
                workspace,
                "--json");

        assertThat(replay.exit()).as(replay.err()).isZero();
        assertThat(replay.json().get("outcome").asText()).isEqualTo("fixed");
    }

    @Test
    @Order(4)
    void theFixedBuildGivesNoFinding() {
        Cli fixed = Cli.run("demo", "--fixed", "--no-graph", "--workspace", workspace, "--json");

        assertThat(fixed.exit()).as(fixed.err()).isZero();
        assertThat(findings(fixed)).isEmpty();
    }

    private static List<JsonNode> findings(Cli command) {
        return command.json()
                .get("runs")
                .valueStream()
                .flatMap(run -> run.get("findings").valueStream())
                .toList();
    }

    private static List<String> ids(Cli command) {
        return findings(command).stream()
                .map(finding -> finding.get("id").asText())
                .toList();
    }
}
