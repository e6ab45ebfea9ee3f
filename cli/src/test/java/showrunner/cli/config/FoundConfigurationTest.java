package showrunner.cli.config;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.cli.Cli;
import showrunner.cli.Main;
import showrunner.trackers.TrackerAccess;
import showrunner.trackers.api.Address;

/** Real processes, since the file is found in the working folder. Every address is this test's own server. */
@Timeout(600)
class FoundConfigurationTest {
    private static final String KEY = "dummy-credential";

    private final WireMockServer server =
            new WireMockServer(options().dynamicPort().bindAddress("127.0.0.1"));
    private String address;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        server.start();
        server.stubFor(any(anyUrl()).willReturn(aResponse().withStatus(401)));
        address = "127.0.0.1:" + server.port();
        Files.writeString(folder.resolve("story.md"), "1. Type ${PIN}\n");
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    @ParameterizedTest
    @ValueSource(strings = {"base-url: http://HERE/v1", "base-urls: {openai: 'http://HERE/v1'}"})
    void aModelOnThisMachineIsAskedWithoutTheKeyUntilTheFileIsNamed(String setting) throws Exception {
        configure("model: openai:m\n" + setting);

        assertThat(run("doctor").err()).contains("OPENAI_API_KEY will not be sent", "--config showrunner.yaml");
        assertThat(authorizations()).isNotEmpty().noneMatch(header -> header.contains(KEY));

        run("doctor --config showrunner.yaml");
        assertThat(authorizations()).anyMatch(header -> header.contains(KEY));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kg stats|neo4j: bolt://HERE",
                "findings file abc|tracker: github:http://HERE/o/r",
                "run story.md --app org.example.app|{secrets: [PIN], device: 'appium:http://HERE'}",
                "run story.md --device appium:http://HERE|{secrets: [PIN], app: 'http://HERE/shop'}",
                "run story.md --device appium:http://HERE --app a.b|{secrets: [PIN], capabilities: {app: 'http://HERE/a'}}"
            })
    void nothingIsSentToAnAddressThatOnlyTheFoundFileNames(String command, String yaml) throws Exception {
        configure(yaml);

        Cli refused = run(command);

        assertThat(refused.err())
                .contains("will not be sent to", "SHOWRUNNER_CONFIG")
                .doesNotContain(KEY);
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(server.getAllServeEvents()).isEmpty();
    }

    @Test
    void aTrackerOnTheServerThatTheEnvironmentNamesNeedsNoMoreTrust() {
        var access = TrackerAccess.of(Map.of("GITLAB_TOKEN", KEY, "GITLAB_URL", "https://git.example"));

        assertThat(Stream.of("g/p", "https://git.example/g/p", "https://gitlab.com/g/p", "https://git.example:8/g/p"))
                .map(project -> Address.parse("gitlab:" + project, access).sendsTokenElsewhere(access))
                .containsExactly(false, false, false, true);
    }

    private void configure(String yaml) throws IOException {
        Files.writeString(folder.resolve("showrunner.yaml"), yaml.replace("HERE", address));
    }

    private List<String> authorizations() {
        return server.getAllServeEvents().stream()
                .map(event -> String.valueOf(event.getRequest().getHeader("Authorization")))
                .toList();
    }

    private Cli run(String command) throws Exception {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dshowrunner.home=" + System.getProperty("showrunner.home"),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        line.addAll(List.of(command.replace("HERE", address).split(" ")));
        var builder = new ProcessBuilder(line).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        Stream.of("OPENAI_API_KEY", "NEO4J_PASSWORD", "GITHUB_TOKEN", "PIN")
                .forEach(name -> builder.environment().put(name, KEY));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Cli(process.waitFor(), "", output);
    }
}
