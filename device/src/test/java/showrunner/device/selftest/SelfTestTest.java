package showrunner.device.selftest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.device.Device;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.rig.AttachedPhone;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.RigPhone;
import showrunner.device.rig.RigPhone.Quirk;
import showrunner.device.selftest.Trial.Outcome;

/** Through the real adb and Appium, to a stand-in phone in the manner of each Android. */
@Tag("programs")
class SelfTestTest {
    @TempDir
    static Path folder;

    private static Device app;

    @BeforeAll
    static void open() {
        app = EmbeddedDevice.open(SelfTest.apk(), folder, System.err::println, Map.of());
    }

    @AfterAll
    static void close() {
        app.close();
    }

    private static List<Trial> trials(String through, Quirk... quirks) throws Exception {
        var phone = new RigPhone(app, folder, new CountingTime(), quirks);
        Map<String, String> settings = phone.settings();
        var trials = new ArrayList<Trial>();
        try (var attached = new AttachedPhone(phone, through)) {
            assertThat(SelfTest.run(attached.open(SelfTest.apk()), trials::add)).startsWith("Stand-in (API ");
        }
        assertThat(phone.isInstalled()).isFalse();
        assertThat(phone.settings()).isEqualTo(settings);
        return trials;
    }

    @ParameterizedTest
    @CsvSource({
        "adb, ANDROID_10, unicode",
        "adb, ANDROID_14, unicode",
        "adb, , unicode",
        "adb, HARDWARE_KEYBOARD, keyboard unicode",
        "appium, , ''",
        "appium, HARDWARE_KEYBOARD, keyboard"
    })
    void allWorksButWhatIsKnownNotTo(String through, Quirk manner, String limited) throws Exception {
        List<Trial> trials = manner == null ? trials(through) : trials(through, manner);

        assertThat(trials)
                .hasSize(11)
                .allSatisfy(trial -> assertThat(trial.outcome())
                        .as(trial.toString())
                        .isEqualTo(limited.contains(trial.name()) ? Outcome.LIMITED : Outcome.WORKS));
    }

    @Test
    void aPhoneThatRefusesTouchesFailsWithAdviceAndIsLeftClean() throws Exception {
        assertThat(trials("adb", Quirk.REFUSES_TOUCHES))
                .filteredOn(trial -> trial.outcome() == Outcome.FAILS)
                .first()
                .satisfies(trial -> assertThat(trial.message()).contains("USB debugging (Security settings)"))
                .satisfies(trial -> assertThat(trial.evidence()).noneMatch(line -> line.contains("127.0.0.1")));
    }
}
