package showrunner.device.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.BadAppException;

class AndroidAppTest {
    private static final Path APK = Path.of(System.getProperty("showrunner.home"), "demo", "fixed.apk");

    @Test
    void readsTheNameAndVersionOfAnApk() {
        assertThat(AndroidApp.of(APK.toString()).name()).isEqualTo("org.example.soapbox");
        assertThat(AndroidApp.of(APK.toString()).version()).startsWith("2.4");
        assertThat(AndroidApp.of("org.example.app")).isEqualTo(new AndroidApp("org.example.app", "", null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing.apk", "org.example.app; id", "app", "a\0b"})
    void whatIsNeitherAFileNorAPackageIsRefused(String app) {
        assertThatThrownBy(() -> AndroidApp.of(app))
                .isInstanceOf(BadAppException.class)
                .hasMessageContaining("no such file");
    }

    @Test
    void aHalfDownloadedApkIsRefused(@TempDir Path folder) throws IOException {
        Path half = Files.write(folder.resolve("half.apk"), Arrays.copyOf(Files.readAllBytes(APK), 5_000));

        assertThatThrownBy(() -> AndroidApp.of(half.toString()))
                .isInstanceOf(BadAppException.class)
                .hasMessageStartingWith(half + ": damaged, or not an APK");
    }

    @ParameterizedTest
    @CsvSource({"192.0.2.7:5555,35,over the network", "adb-X1._adb-tls-connect._tcp,35,by USB", "X1,29,Android 11"})
    void airplaneModeIsRefusedWhereItCouldNotBeUndone(String serial, int api, String why) {
        assertThatThrownBy(() -> AirplaneMode.requireSafe(serial, api)).hasMessageContaining(why);
    }
}
