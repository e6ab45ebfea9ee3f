package showrunner.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.agents.Options;
import showrunner.cli.Cli;
import showrunner.cli.config.Configuration;
import showrunner.cli.config.Setting;

class InitCommandTest {
    @TempDir
    Path folder;

    private Configuration written() {
        return Configuration.load(folder.resolve("showrunner.yaml"), Map.of());
    }

    @Test
    void everyExampleIsValidOnceItsCommentIsRemoved() throws IOException {
        assertThat(Cli.run("init", folder).exit()).isZero();
        assertThat(Setting.values()).allMatch(setting -> written().text(setting).isEmpty());

        Path file = folder.resolve("showrunner.yaml");
        Files.writeString(file, Files.readString(file).replaceAll("(?m)^#(?=[a-z]|  )", ""));

        assertThat(written().list(Setting.AVOID)).containsExactly("Log out", "Delete account", "Buy");
        assertThat(written().map(Setting.CAPABILITIES)).containsEntry("platformVersion", "15");
        assertThat(written().text(Setting.MAX_ACTIONS)).contains("" + Options.MAX_ACTIONS);
    }

    @Test
    void flagsAreWrittenAsTheyWereMeant() throws IOException {
        Path apk = Files.copy(Cli.DEMO.resolve("fixed.apk"), folder.resolve("my #1 $app.apk"));
        Path relative = Path.of("").toAbsolutePath().relativize(apk);

        Cli.run("init", folder, "--app", relative, "--device", "adb:X1", "--model", "openai:small:7b");

        assertThat(written().text(Setting.APP)).contains(apk.toString());
        assertThat(written().list(Setting.DEVICE)).containsExactly("adb:X1");
        assertThat(written().text(Setting.MODEL)).contains("openai:small:7b");
    }

    @Test
    void aFileThatIsThereIsNeverOverwritten() throws IOException {
        Path file = Files.writeString(folder.resolve("showrunner.yaml"), "seed: 7\n");

        assertThat(Cli.run("init", folder).exit()).isEqualTo(2);
        assertThat(file).hasContent("seed: 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--app=missing.apk", "--device=phone"})
    void aBadFlagWritesNothing(String flag) {
        assertThat(Cli.run("init", folder, flag).exit()).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }
}
