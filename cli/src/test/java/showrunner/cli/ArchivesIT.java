package showrunner.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archives as a user unpacks them, with their trimmed libraries, in a path with spaces. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the shell script.")
@Tag("slow")
@TestMethodOrder(OrderAnnotation.class)
class ArchivesIT {
    private static final Path ARCHIVES = Path.of(System.getProperty("showrunner.archives"));
    private static final String NAME = "showrunner-" + System.getProperty("showrunner.version");

    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws Exception {
        Path parent = Files.createDirectory(folder.resolve("my tools"));
        home = parent.resolve(NAME);
        for (String archive : List.of(NAME, NAME + "-embedded-android")) {
            String file = ARCHIVES.resolve(archive + ".tar.gz").toString();
            assertThat(start(List.of("tar", "-xzf", file, "-C", parent.toString()))
                            .exit())
                    .isZero();
        }
    }

    @Test
    void buildsAGraphAndPlaysAScenarioWithIt() throws Exception {
        Cli built = showrunner("kg", "build", home + "/demo/tracker.json", "--json");
        assertThat(built.json().path("steps").asInt()).isPositive();

        Cli played = play();
        assertThat(played.exit()).as(played.err()).isZero();
        assertThat(played.json().at("/runs/0/status").asText()).isEqualTo("completed");
    }

    @Test
    void asksAModelAndReadsItsAnswer() throws Exception {
        var service = new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
        service.start();
        try {
            service.stubFor(post("/v1/chat/completions").willReturn(okJson("""
                    {"choices": [{"message": {"content": "Pardon?"}}],
                     "usage": {"prompt_tokens": 10, "completion_tokens": 2}}""")));
            String address = "http://127.0.0.1:" + service.port() + "/v1";

            Cli played = play("--no-graph", "--model", "openai:stand-in", "--base-url", address);

            assertThat(played.exit()).as(played.err()).isEqualTo(ExitCode.INCOMPLETE);
            JsonNode usage = played.json().at("/runs/0/usage");
            assertThat(usage.path("inputTokens").asInt())
                    .isPositive()
                    .isEqualTo(10 * service.getAllServeEvents().size());
        } finally {
            service.stop();
        }
    }

    @Test
    void namesTheLicencesAndCompletesCommands() {
        assertThat(home.resolve("licences/showrunner-cli.txt"))
                .content()
                .contains("picocli")
                .doesNotContain("Unknown license");
        assertThat(home.resolve("licences/showrunner-embedded-neo4j.txt"))
                .content()
                .contains("GPL-3.0");
        assertThat(home.resolve("licences/showrunner-embedded-android.txt"))
                .content()
                .contains("robolectric");
        assertThat(home.resolve("completion/showrunner.bash")).content().contains("--max-actions");
    }

    @Test
    void theZipsHoldTheSameFilesWithTheDeviceApart() throws IOException {
        List<String> main = entries(NAME + ".zip");
        List<String> android = entries(NAME + "-embedded-android.zip");

        assertThat(main).contains(NAME + "/bin/showrunner.cmd").noneMatch(name -> name.contains("embedded/android"));
        try (var files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile).map(file -> NAME + "/" + home.relativize(file)))
                    .filteredOn(name -> !android.contains(name))
                    .containsExactlyInAnyOrderElementsOf(main);
        }
    }

    /** Last, so that the others meet the installation as it was unpacked. */
    @Test
    @Order(Integer.MAX_VALUE)
    void playsAsWellOnceItIsPrepared() throws Exception {
        Cli prepared = showrunner("prepare");

        assertThat(prepared.exit()).as(prepared.err()).isZero();
        assertThat(home.resolve("archives/commands.jsa")).isNotEmptyFile();
        assertThat(home.resolve("archives/neo4j.jsa")).isNotEmptyFile();
        assertThat(home.resolve("archives/android")).isDirectoryRecursivelyContaining("glob:**classes.jsa");
        Cli played = play();
        assertThat(played.exit()).as(played.err()).isZero();
        assertThat(played.json().at("/runs/0/status").asText()).isEqualTo("completed");
    }

    private static List<String> entries(String archive) throws IOException {
        try (var zip = new ZipFile(ARCHIVES.resolve(archive).toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    private static Cli play(String... flags) throws Exception {
        Files.writeString(folder.resolve("queue.md"), "1. Tap Queue\n   Expect: \"Life in a Puddle\" is shown\n");
        List<String> arguments = new ArrayList<>(
                List.of("run", "queue.md", "--device", "embedded", "--app", home + "/demo/fixed.apk", "--json"));
        arguments.addAll(List.of(flags));
        return showrunner(arguments.toArray(String[]::new));
    }

    private static Cli showrunner(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(home + "/bin/showrunner"));
        command.addAll(List.of(arguments));
        return start(command);
    }

    private static Cli start(List<String> command) throws Exception {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().retainAll(List.of("PATH", "HOME", "TMPDIR"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
        } finally {
            process.destroy();
        }
        return new Cli(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
