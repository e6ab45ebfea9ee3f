package showrunner.device.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import showrunner.device.BadAppException;

class ConfinementTest {
    private static final Path DEMO = Path.of(System.getProperty("showrunner.home"), "demo/buggy.apk");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"SEATBELT", "NAMESPACE", "NONE"})
    void whereFilesCannotBeHiddenOnlyTheDemoAppRunsUnasked(Confinement weak) throws IOException {
        var demo = new Apk(Files.copy(DEMO, folder.resolve("copy.apk")));
        var other = new Apk(Files.copy(DEMO, folder.resolve("buggy.apk")));
        Files.write(other.file(), new byte[1], StandardOpenOption.APPEND);

        assertThat(weak.admit(demo, false)).isEmpty();
        assertThatThrownBy(() -> weak.admit(other, false))
                .isInstanceOf(BadAppException.class)
                .hasMessageContainingAll("your files", "--allow-unconfined", EmbeddedDevice.ALLOW_UNCONFINED);
        assertThat(weak.admit(other, true).orElseThrow()).contains("your files");
        assertThat(Confinement.BUBBLEWRAP.admit(other, false)).isEmpty();
    }
}
