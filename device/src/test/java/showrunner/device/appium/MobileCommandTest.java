package showrunner.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import showrunner.device.rig.AppiumServer;
import showrunner.device.rig.Programs;

@Tag("programs")
class MobileCommandTest {
    @Test
    void everyCommandAndArgumentIsInTheRealDriversMethodMap() throws Exception {
        Path module =
                AppiumServer.HOME.resolve("node_modules/appium-uiautomator2-driver/build/lib/execute-method-map.js");
        Process node = new ProcessBuilder(
                        Programs.onPath("node").toString(),
                        "--eval",
                        "import(process.argv[1]).then(driver => console.log(JSON.stringify(driver.executeMethodMap)))",
                        module.toUri().toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode map = new ObjectMapper().readTree(node.getInputStream());

        assertThat(MobileCommand.values()).allSatisfy(command -> {
            assertThat(map.has(command.script())).as(command.script()).isTrue();
            List<String> required = names(map.get(command.script()).at("/params/required"));
            var known = new ArrayList<>(names(map.get(command.script()).at("/params/optional")));
            known.addAll(required);
            assertThat(command.parameters()).isSubsetOf(known).containsAll(required);
        });
    }

    private static List<String> names(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
