package showrunner.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReuseTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeSignIn() throws IOException {
        write("parts/sign-in.md", """
                ---
                parameters: [user]
                variables: {pin: "0000"}
                ---
                1. Enter "${user}" and "${pin}"

                Expected: ${user} is greeted
                """);
    }

    @Test
    void aStepPlaysAnotherStoryWithValues() throws IOException {
        write("pay.md", """
                ---
                examples: users.csv
                ---
                # Pay
                1. Play "parts/sign-in.md" with user = "${who}", pin = "${PIN}"
                   Expect: the shop opens
                2. Play "Episode 4"
                """);
        write("users.csv", "Who;Note\nAnn, B.;first\n");
        write("logo.png", "");

        assertThat(ScenarioOutlines.read(folder)).isEqualTo("""
                pay-1: Pay (Ann, B., first)
                  do Enter "Ann, B." and "${PIN}"
                    expect Ann, B. is greeted
                    expect the shop opens
                  do Play "Episode 4"
                skipped logo.png
                skipped sign-in.md
                skipped users.csv""");
    }

    @Test
    void aSetupNamesAStoryThatMayPlayOthers() throws IOException {
        write("parts/as-ann.md", "1. Play [sign in](sign-in.md) with user ann");
        Path story = write("pay.md", "---\nsetup: parts/as-ann.md\n---\n1. Tap Pay");

        assertThat(ScenarioOutlines.read(story)).isEqualTo("""
                pay: pay
                  do Enter "ann" and "0000"
                    expect ann is greeted
                  do Tap Pay""");
    }

    @Test
    void oneScenarioOfSeveralIsChosenByItsId() throws IOException {
        write("cases.csv", "ID,Title,Steps\nC1,Pay,Tap Pay\nC2,Leave,Press back\n");

        assertThat(ScenarioOutlines.read(write("a.md", "1. Play the story \"cases.csv#C2\"")))
                .isEqualTo("a: a\n  do Press back");
        assertThat(ScenarioOutlines.read(write("a.md", "1. Play the story \"cases.csv\"")))
                .contains("a.md:1: name one scenario of cases.csv, such as \"cases.csv#C1\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Play "a.md"                                  | a.md: this story plays itself
            Play "gone.md"                               | a.md:1: there is no file
            Play "parts/sign-in.md"                      | the parameter "user" has no value
            Play "parts/sign-in.md" with usr = "ann"     | a.md:1: parts/sign-in.md has no ${usr}
            Play "parts/sign-in.md" with user = "a" "b"  | a.md:1: write the values as
            """)
    void aCallThatCannotBePlayedIsRefused(String step, String message) throws IOException {
        assertThat(ScenarioOutlines.read(write("a.md", "1. " + step)))
                .startsWith("refused")
                .contains(message);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
