package showrunner.cli.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.cli.UsageException;

class ConfigurationTest {
    @TempDir
    Path folder;

    private Configuration load(String yaml, Map<String, String> environment) throws IOException {
        return Configuration.load(Files.writeString(folder.resolve("showrunner.yaml"), yaml), environment);
    }

    @Test
    void theEnvironmentBeatsTheFile() throws IOException {
        var configuration = load("seed: 1\ntimeout: 9\navoid: [Buy]", Map.of("SHOWRUNNER_SEED", "2"));
        assertThat(configuration.text(Setting.SEED)).contains("2");
        assertThat(configuration.text(Setting.TIMEOUT)).contains("9");
        assertThat(configuration.list(Setting.AVOID)).containsExactly("Buy");
    }

    @Test
    void pathsAreRelativeToTheFileButAPackageIsNoPath() throws IOException {
        assertThat(load("app: build/a.apk", Map.of()).text(Setting.APP))
                .contains(folder.resolve("build/a.apk").toString());
        assertThat(load("app: org.example", Map.of()).text(Setting.APP)).contains("org.example");
    }

    @Test
    void utf16WithNoByteOrderMarkIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "avoid: [Delete]", Charset.forName("UTF-16LE"));

        assertThatThrownBy(() -> Configuration.load(file, Map.of())).hasMessageContaining("save it as UTF-8");
    }

    @Test
    void aTildeIsTheHomeFolder() throws IOException {
        assertThat(load("workspace: ~/ws", Map.of()).text(Setting.WORKSPACE))
                .contains(Path.of(System.getProperty("user.home"), "ws").toString());
    }

    @Test
    void aFileThatTheEnvironmentNamesIsNotMerelyFound() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), "neo4j: bolt://graph.example");
        var configuration = Configuration.load(null, Map.of("SHOWRUNNER_CONFIG", file.toString()));

        assertThat(configuration.text(Setting.NEO4J)).contains("bolt://graph.example");
        assertThat(configuration.isOnlyFound(Setting.NEO4J)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void readsTheSameHoweverItWasSaved(String charset) throws IOException {
        Path file = Files.write(
                folder.resolve("a.yaml"),
                "Avoid:\r\n  - Déconnexion\r\nmaxActions: 7\r\n".getBytes(Charset.forName(charset)));
        var configuration = Configuration.load(file, Map.of());
        assertThat(configuration.list(Setting.AVOID)).containsExactly("Déconnexion");
        assertThat(configuration.text(Setting.MAX_ACTIONS)).contains("7");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "avod: [Buy]|unknown key \"avod\". The nearest known key is \"avoid\"",
                "timeout: soon|\"timeout\" must be a whole number, not \"soon\"",
                "avoid: [Buy|not valid YAML",
                "just words|expected settings"
            })
    void namesTheFileAndTheCause(String yaml, String cause) {
        assertThatThrownBy(() -> load(yaml, Map.of()))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("showrunner.yaml")
                .hasMessageContaining(cause);
    }
}
