package showrunner.cli.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;

class CheckCommandTest {
    private static final String SCENARIO = """
            # Add a feed

            1. Type "Jazz" into the name field and scroll down
               Expect: the name is kept
            2. Notice the banner
            """;

    @TempDir
    Path folder;

    @Test
    void showsEachStepWithItsActions() throws IOException {
        Path file = Files.writeString(folder.resolve("feed.md"), SCENARIO);

        assertThat(Cli.run("scenario", "check", file).out()).isEqualToNormalizingNewlines("""
                Add a feed (%s)
                  1. Type "Jazz" into the name field and scroll down
                       input "Jazz" into [name]
                       scroll down
                       expect: the name is kept  (needs a model)
                  2. Notice the banner
                       (no action)

                """.formatted(file));
    }

    @Test
    void jsonGivesActionTargetValueAndDirection() throws IOException {
        Path file = Files.writeString(folder.resolve("feed.md"), SCENARIO);

        JsonNode scenario = Cli.run("scenario", "check", "--json", file).json().at("/scenarios/0");

        assertThat(scenario.get("name").asText()).isEqualTo("Add a feed");
        assertThat(scenario.at("/steps/0/actions/0").toString())
                .startsWith("{\"action\":\"input\",\"target\":\"name\",\"value\":\"Jazz\",\"direction\":null");
        assertThat(scenario.at("/steps/0/actions/1").toString())
                .startsWith("{\"action\":\"scroll\",\"target\":null,\"value\":null,\"direction\":\"down\"");
        assertThat(scenario.at("/steps/1/actions").toString()).isEqualTo("[]");
    }

    @Test
    void aBrokenFileIsBadInputNamedOnOneLine() throws IOException {
        Path file = Files.writeString(folder.resolve("broken.json"), "[\n[\"Tap Save\",\n 7]]");

        Cli cli = Cli.run("scenario", "check", "--json", file);

        assertThat(cli.exit()).isEqualTo(2);
        assertThat(cli.err().strip())
                .endsWith(file + ":3: step 2 of scenario 1 must be a text")
                .hasLineCount(1);
    }
}
