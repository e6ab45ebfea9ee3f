package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.cli.Cli;

class BadRunTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run FOLDER/missing.md --app APK --device embedded        | missing.md
            run STORY --app FOLDER/missing.apk --device embedded     | missing.apk
            run STORY --app STORY --device embedded                  | story.md
            run STORY --device embedded                              | --app
            run STORY --app APK --device toaster                     | toaster
            run STORY --app APK --device embedded --tag nightly      | nightly
            run STORY --app APK --device embedded --shard 3/2        | 3/2
            run STORY --app APK --device embedded --max-actions 0    | --max-actions
            run STORY --app APK --device embedded --max-cost 1       | prices
            run STORY --app APK --device embedded --resume 7         | 7
            replay abc123 --app APK --device embedded                | abc123
            rejudge 7                                                | 7
            """)
    void badInputGetsOneLineAndChangesNothing(String command, String named) throws IOException {
        Path story = Files.writeString(folder.resolve("story.md"), "1. Tap Queue\n");
        Path workspace = folder.resolve("workspace");

        Cli refused = Cli.run(Stream.concat(
                        Stream.of(command.split(" "))
                                .map(word -> word.replace(
                                                "APK",
                                                Cli.DEMO.resolve("buggy.apk").toString())
                                        .replace("STORY", story.toString())
                                        .replace("FOLDER", folder.toString())),
                        Stream.of("--workspace", workspace))
                .toArray());

        assertThat(refused.exit()).as(refused.err()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1).contains(named);
        assertThat(workspace).doesNotExist();
    }

    @Test
    void aSecretThatIsListedMustBeSet() throws IOException {
        Path story = Files.writeString(folder.resolve("story.md"), "1. Tap Queue\n");

        Cli refused = Cli.runWith(
                Map.of("SHOWRUNNER_SECRETS", "PIN"),
                "run",
                story,
                "--app",
                Cli.DEMO.resolve("buggy.apk"),
                "--workspace",
                folder);

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("PIN", "not set");
    }
}
