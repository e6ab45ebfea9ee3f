package showrunner.cli.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.cli.Cli;
import showrunner.cli.ExitCode;

class MisplacedSecretsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "secrets: {PASS: hunter2}",
                "secrets: [PASS=hunter2]",
                "capabilities: [accessKey: hunter2]",
                "capabilities: accessKey=hunter2",
                "device: [appium: 'https://me:hunter2@hub.invalid']"
            })
    void aRefusalDoesNotRepeatThem(String yaml) throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), yaml);

        Cli cli = Cli.run(
                "replay",
                "abc",
                "--app",
                "org.example",
                "--device",
                "adb",
                "--config",
                file,
                "--workspace",
                folder.resolve("workspace"));

        assertThat(cli.exit()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(cli.err()).contains(yaml.substring(0, yaml.indexOf(':'))).doesNotContain("hunter2");
    }

    @Test
    void initDoesNotCopyADevicesAddressFromTheEnvironment() {
        Cli.runWith(Map.of("SHOWRUNNER_DEVICE", "appium:https://me:hunter2@hub.invalid"), "init", folder);

        assertThat(folder.resolve(Configuration.FILE_NAME)).content().doesNotContain("hunter2");
    }
}
