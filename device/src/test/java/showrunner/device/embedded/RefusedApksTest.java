package showrunner.device.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.BadAppException;
import showrunner.device.DeviceException;

class RefusedApksTest {
    @TempDir
    Path folder;

    private Path apk;

    @BeforeEach
    void copyTheProbe() throws IOException {
        apk = Files.copy(ProbeApp.APK, folder.resolve("app.apk"));
    }

    @Test
    void aMissingFileIsBadInput() throws IOException {
        Files.delete(apk);
        refusal().isInstanceOf(BadAppException.class).hasMessageStartingWith(apk + ": no such file");
    }

    @Test
    void aFileThatIsCutShortIsDamaged() throws IOException {
        Files.write(apk, Arrays.copyOf(Files.readAllBytes(apk), 2000));
        refusal().isInstanceOf(BadAppException.class).hasMessageStartingWith(apk + ": damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classes.dex", "AndroidManifest.xml"})
    void soIsOneWithAPartCutShort(String part) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(apk)) {
            Files.write(zip.getPath(part), Arrays.copyOf(Files.readAllBytes(zip.getPath(part)), 300));
        }
        refusal().isInstanceOf(BadAppException.class).hasMessageStartingWith(apk + ": damaged");
        assertThat(folder.resolve("scratch")).isEmptyDirectory();
    }

    @Test
    void flutterNeedsARealDevice() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(apk)) {
            Files.createFile(
                    Files.createDirectories(zip.getPath("lib/arm64-v8a")).resolve("libflutter.so"));
        }
        refusal().isInstanceOf(DeviceException.class).hasMessageContainingAll("Flutter", "--device adb");
    }

    @Test
    void soDoesASplit() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(apk)) {
            Files.delete(zip.getPath("classes.dex"));
        }
        refusal().isInstanceOf(DeviceException.class).hasMessageContainingAll("split", "--device adb");
    }

    private AbstractThrowableAssert<?, ? extends Throwable> refusal() {
        return assertThatThrownBy(
                () -> EmbeddedDevice.open(apk, folder, note -> {}, Map.of(EmbeddedDevice.ALLOW_UNCONFINED, "true"))
                        .close());
    }
}
