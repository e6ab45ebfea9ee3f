package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.cli.Cli;
import showrunner.cli.ExitCode;

class BaselineOptionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --device=embedded --baseline=none.apk                | none.apk is no file
            --device=embedded --baseline=OLD --watch             | takes none of --watch
            --device=embedded --change=STORY                     | none is named
            --device=embedded --baseline=OLD --change=none.md    | none.md is none
            --device=embedded --baseline=OLD --change=STORY      | needs a model
            """)
    void aComparisonThatCannotBeMadeIsRefusedBeforeAnythingStarts(String flags, String message, @TempDir Path folder)
            throws IOException {
        Path demo = Path.of(System.getProperty("showrunner.home"), "demo");
        String story = Files.writeString(folder.resolve("story.md"), "1. Tap \"Queue\"\n")
                .toString();
        List<String> line = new ArrayList<>(List.of(
                "run", story, "--app=" + demo.resolve("buggy.apk"), "--workspace=" + folder.resolve("workspace")));
        for (String flag : flags.split(" ")) {
            line.add(flag.replace("OLD", demo.resolve("fixed.apk").toString()).replace("=STORY", "=" + story));
        }

        Cli refused = Cli.run(line.toArray(String[]::new));

        assertThat(refused.err()).contains(message);
        assertThat(refused.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(folder.resolve("workspace")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void aChangeIsReadHoweverItWasSaved(String encoding, @TempDir Path folder) throws IOException {
        String change = "The café's menu is now called “Préférences”, and is sorted by name.";
        Path file = Files.writeString(folder.resolve("change.txt"), change, Charset.forName(encoding));

        assertThat(BaselineOptions.description(file)).isEqualTo(change);
    }
}
