package showrunner.apk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DemoApksTest {
    private final Path demo = Path.of(System.getProperty("showrunner.home"), "demo");
    private final Path source = Path.of(System.getProperty("showrunner.checkout"), "embedded/demo-app/src/app");
    private final JsonNode bugs;

    DemoApksTest() throws IOException {
        bugs = new ObjectMapper().readTree(demo.resolve("bugs.json").toFile()).get("bugs");
    }

    @Test
    void theBuggyBuildHasTheBugsOfTheGroundTruthAndTheFixedBuildNone() throws IOException {
        assertThat(ApkBuilderTest.entry(demo.resolve("buggy.apk"), "assets/bugs.txt")
                        .lines())
                .containsExactlyElementsOf(bugs.findValuesAsText("switch"));
        assertThat(ApkBuilderTest.entry(demo.resolve("fixed.apk"), "assets/bugs.txt"))
                .isBlank();
    }

    @Test
    void theAppReadsEverySwitch() throws IOException {
        var code = new StringBuilder();
        for (Path file : Folders.files(source.resolve("java"))) {
            code.append(Files.readString(file));
        }

        assertThat(DemoApks.switches(source))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(code.indexOf("has(Bug." + name + ")"))
                        .as(name)
                        .isPositive());
    }

    @Test
    void theGroundTruthNamesScenariosAndFramesThatExist() {
        for (JsonNode bug : bugs) {
            if (bug.get("onPath").asBoolean()) {
                assertThat(demo.resolve("scenarios/" + bug.get("scenario").asText() + ".md"))
                        .exists();
            }
            if (bug.get("kind").asText().equals("crash")) {
                String frame = bug.get("topFrame").asText();
                int method = frame.lastIndexOf('.');
                assertThat(source.resolve("java/" + frame.substring(0, method).replace('.', '/') + ".java"))
                        .content()
                        .contains(" " + frame.substring(method + 1) + "(");
            }
        }
    }

    @Test
    void aMisspeltSwitchIsRefusedWithTheRightOnes() {
        List<String> all = List.of("WRONG_SPEED", "NULL_VERSION");

        assertThat(DemoApks.chosen("NULL_VERSION, WRONG_SPEED", all)).containsExactly("NULL_VERSION", "WRONG_SPEED");
        assertThatThrownBy(() -> DemoApks.chosen("WRONG_SPED", all))
                .hasMessage("No such bugs: [WRONG_SPED]. The switches are [WRONG_SPEED, NULL_VERSION]");
    }
}
