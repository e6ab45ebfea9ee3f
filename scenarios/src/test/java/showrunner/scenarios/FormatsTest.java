package showrunner.scenarios;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each example of the resources is a line "=== FILE what it shows", the file, a line ">>>", and how it is read. */
class FormatsTest {
    @TempDir
    Path folder;

    static List<Arguments> examples() throws IOException {
        List<Arguments> examples = new ArrayList<>();
        for (String resource : List.of("gherkin.txt", "tables.txt", "documents.txt")) {
            try (InputStream in = Objects.requireNonNull(FormatsTest.class.getResourceAsStream(resource))) {
                for (String example :
                        new String(in.readAllBytes(), UTF_8).substring(4).split("(?m)^=== ")) {
                    String[] parts = example.split("\n", 2);
                    String[] halves = parts[1].split("(?m)^>>>\n");
                    examples.add(Arguments.of(parts[0], halves[0], halves[1].strip()));
                }
            }
        }
        return examples;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void isReadAsItsAuthorMeantHoweverItWasSaved(String title, String text, String outline) throws IOException {
        Path file = folder.resolve(title.split(" ", 2)[0]);

        assertThat(ScenarioOutlines.read(Files.writeString(file, text))).isEqualTo(outline);
        assertThat(ScenarioOutlines.read(Files.writeString(file, text.replace("\n", "\r\n"), UTF_16)))
                .isEqualTo(outline);
        assertThat(ScenarioOutlines.read(Files.writeString(file, text.replace("I fill in", "I\u00A0fill\u00A0in"))))
                .isEqualTo(outline);
    }
}
