package showrunner.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.cli.Cli;
import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.device.rig.AdbDaemon;
import showrunner.device.rig.AdbServer;
import showrunner.device.rig.Patience;
import showrunner.device.rig.RigPhone;
import showrunner.reports.Workspace;

/** Whole commands through the real adb, to a stand-in phone that shows the demo app. */
@Tag("programs")
class ThroughAdbTest {
    private static final Path APK = Cli.DEMO.resolve("buggy.apk");
    private static final Path WITH_LOGIN = Path.of(System.getProperty("showrunner.checkout"), "scenarios/with-login");

    @TempDir
    static Path folder;

    private static Device app;
    private static AdbServer adb;
    private static RigPhone phone;
    private static AdbDaemon daemon;
    private static Screen firstScreen;

    @BeforeAll
    static void attach() throws Exception {
        Path root = Workspace.open(folder.resolve("embedded")).root();
        app = Devices.open(new DeviceRequest("embedded", APK.toString(), Map.of(), root, System.err::println));
        adb = new AdbServer(folder);
        phone = new RigPhone(app, folder);
        firstScreen = app.capture();
        daemon = adb.attach(phone);
    }

    @AfterAll
    static void detach() throws Exception {
        daemon.close();
        adb.close();
        app.close();
    }

    private static Cli run(Map<String, String> environment, String workspace, Object... more) {
        Stream<Object> usual = Stream.of(
                "run",
                "--app",
                APK,
                "--workspace",
                folder.resolve(workspace),
                "--seed=1",
                "--shrink-actions=0",
                "--json");
        return Cli.runWith(environment, Stream.concat(usual, Stream.of(more)).toArray());
    }

    @Test
    void theSetupSignsInWithASecretThatIsStoredNowhere() throws IOException {
        String password = "opera-2468";
        Path configuration = Files.writeString(
                folder.resolve("showrunner.yaml"),
                "setup: " + WITH_LOGIN.resolve("sign-in.md") + "\nsecrets: [DEMO_PASSWORD]\nreset: true\n");
        var environment = new HashMap<>(adb.environment());
        environment.put("DEMO_PASSWORD", password);

        Cli run = run(
                environment,
                "signed-in",
                WITH_LOGIN.resolve("hear-a-bonus-episode.md"),
                "--config",
                configuration,
                "--reset");

        assertThat(run.json().at("/runs/0/status").asText()).as(run.err()).isEqualTo("completed");
        assertThat(run.out() + run.err()).doesNotContain(password);
        try (Stream<Path> files = Files.walk(folder.resolve("signed-in"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain(password));
        }
    }

    @Test
    void aPhoneThatIsUnpluggedHandsItsScenarioToAnother() throws Exception {
        Path scenario = Files.writeString(folder.resolve("look.md"), "1. Open \"Deep Field\"\n2. Go back\n");
        Path twin = Files.copy(scenario, folder.resolve("look-again.md"));
        var cable = new AtomicReference<AdbDaemon>();
        cable.set(adb.attach(new RigPhone(new UnpluggedAtFirstTouch(firstScreen, app.info(), cable), folder)));
        try {
            Cli run = run(
                    adb.environment(),
                    "two",
                    scenario,
                    twin,
                    "--reset",
                    "--device=adb:" + cable.get().serial(),
                    "--device=adb:" + daemon.serial());

            assertThat(run.json().findValuesAsText("status")).as(run.err()).containsExactly("completed", "completed");
            assertThat(run.err()).contains(cable.get().serial() + " was disconnected");
        } finally {
            String serial = cable.get().serial();
            adb.run("disconnect", serial);
            Patience.until("adb to forget the phone", () -> !adb.run("devices").contains(serial));
        }
    }

    @Test
    void doctorNamesThePhone() {
        Cli doctor = Cli.runWith(adb.environment(), "doctor", "--workspace", folder.resolve("none"));

        assertThat(doctor.out()).containsPattern("ok +device +Stand-in \\(" + daemon.serial() + ", API 35\\)");
    }

    /** Shows one screen, and pulls its phone's cable when asked to do anything. */
    private record UnpluggedAtFirstTouch(Screen capture, DeviceInfo info, AtomicReference<AdbDaemon> cable)
            implements Device {
        @Override
        public void reset(boolean wipe) {}

        @Override
        public void perform(Action action) {
            close();
        }

        @Override
        public Observation observe() {
            return new Observation(capture, List.of(), List.of(), true);
        }

        @Override
        public void close() {
            try {
                cable.get().close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
