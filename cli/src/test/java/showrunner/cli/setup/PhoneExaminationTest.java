package showrunner.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.device.Device;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.device.rig.AttachedPhone;
import showrunner.device.rig.RigPhone;
import showrunner.device.selftest.SelfTest;

@Tag("programs")
class PhoneExaminationTest {
    @TempDir
    static Path folder;

    private static Device app;
    private static RigPhone phone;
    private static AttachedPhone attached;

    @BeforeAll
    static void attach() throws Exception {
        app = EmbeddedDevice.open(SelfTest.apk(), folder, System.err::println, Map.of());
        phone = new RigPhone(app, folder);
        attached = new AttachedPhone(phone, "adb");
    }

    @AfterAll
    static void detach() throws Exception {
        attached.close();
        app.close();
    }

    private static Object[] doctor(Path bundle) {
        return new Object[] {"doctor", "--workspace", folder.resolve("work"), "--bundle", bundle};
    }

    @Test
    void nothingIsInstalledWithoutAYes() {
        Path bundle = folder.resolve("none.json");

        Cli unattended = Cli.runWith(attached.adb().environment(), doctor(bundle));
        Cli declined = Cli.atTerminal("\n", attached.adb().environment(), doctor(bundle));

        assertThat(unattended.err()).doesNotContain("[y/N]");
        assertThat(declined.err()).contains("[y/N]");
        assertThat(unattended.out()).isEqualTo(declined.out()).contains("Run: showrunner doctor --self-test");
        assertThat(bundle).doesNotExist();
    }

    @Test
    void afterAYesItSaysWhatWorksAndWritesABundleThatNamesNeitherPhoneNorUser() throws Exception {
        Path bundle = folder.resolve("bundle.json");
        phone.log().crash("com.example.diary", "java.lang.Error: dear diary");

        Cli doctor = Cli.atTerminal("y\n", attached.adb().environment(), doctor(bundle));

        assertThat(doctor.exit()).as(doctor.out()).isZero();
        assertThat(doctor.out()).containsPattern("ok +freeze").containsPattern("note +unicode .*appium:URL");
        assertThat(phone.isInstalled()).isFalse();
        assertThat(new ObjectMapper().readTree(bundle.toFile()).at("/phones/0/trials"))
                .hasSize(11);
        assertThat(bundle)
                .content()
                .contains("Stand-in (API 35)", "crashes on purpose")
                .doesNotContain(attached.serial(), folder.toString(), System.getProperty("showrunner.home"), "diary");
    }
}
