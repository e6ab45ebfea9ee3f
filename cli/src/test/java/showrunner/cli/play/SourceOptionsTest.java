package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Main;
import showrunner.cli.Terminal;
import showrunner.reports.storage.Json;

class SourceOptionsTest {
    private static final Path DEMO = Path.of(System.getProperty("showrunner.home"), "demo");
    private static final Path SOURCE = Path.of(System.getProperty("showrunner.checkout"), "embedded/demo-app/src/app");

    @TempDir
    private Path folder;

    private final StringWriter said = new StringWriter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --changed-since=main                      | needs the app's source
            --mapping=mapping.txt                     | needs the app's source
            --source=nowhere                          | nowhere is no folder
            --source=EMPTY                            | holds no Java or Kotlin file
            --source=APP --mapping=none.txt           | none.txt is no file
            --source=APP --changed-since=main --watch | takes no --changed-since
            """)
    void badFlagsAreRefusedBeforeAnythingIsWritten(String flags, String message) {
        Stream<String> given = Stream.of(flags.split(" "))
                .map(flag -> flag.replace("=EMPTY", "=" + folder).replace("=APP", "=" + SOURCE));
        assertThat(execute(Stream.concat(run(), given))).isEqualTo(2);
        assertThat(said.toString()).contains(message);
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @Test
    void theEmbeddedDeviceLeadsFromAStepAndItsCrashToTheSource() {
        assertThat(execute(Stream.concat(run(), Stream.of("--source=" + SOURCE))))
                .isEqualTo(1);
        assertThat(said.toString())
                .containsPattern(
                        "see \\S*listening/PlayerActivity.java:\\d+: The app's top frame in the stack trace. Run by the failing action");
        said.getBuffer().setLength(0);
        assertThat(execute(Stream.of("kg", "links", "--json", "--source=" + SOURCE)))
                .isZero();
        JsonNode story = Json.parse(said.toString()).orElseThrow().at("/scenarios/0");
        assertThat(story.path("basis").asText()).isEqualTo("recorded");
        assertThat(story.at("/steps/0").toString())
                .contains("SoapboxApp.onCreate", "res/layout/subscriptions.xml")
                .doesNotContain("PlayerActivity");
        assertThat(story.at("/steps/1").toString())
                .contains("PodcastActivity.build")
                .doesNotContain("SoapboxApp.onCreate");
    }

    private static Stream<String> run() {
        return Stream.of(
                "run",
                DEMO.resolve("scenarios/remove-playing-podcast.md").toString(),
                "--device=embedded",
                "--app=" + DEMO.resolve("buggy.apk"),
                "--shrink-actions=0");
    }

    private int execute(Stream<String> arguments) {
        var out = new PrintWriter(said, true);
        return Main.execute(
                new Terminal(InputStream.nullInputStream(), out, out, Map.of(), false),
                Stream.concat(arguments, Stream.of("--workspace=" + folder.resolve("workspace")))
                        .toArray(String[]::new));
    }
}
