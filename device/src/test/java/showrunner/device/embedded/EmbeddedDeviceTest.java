package showrunner.device.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.device.embedded.ProbeApp.result;

import java.awt.Color;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceEvent.Kind;
import showrunner.device.DeviceException;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.SystemPrompts;

/** What an app finds on the device, and what becomes of one that goes wrong. One process serves all the tests. */
class EmbeddedDeviceTest {
    @TempDir
    static Path folder;

    private static ProbeApp probe;

    @BeforeAll
    static void open() {
        probe = new ProbeApp(folder.resolve("a cache with spaces"));
    }

    @AfterAll
    static void close() {
        probe.close();
    }

    @BeforeEach
    void install() {
        probe.device.reset(true);
    }

    @Test
    void draggingOverAFieldsTextCrashesNothing() {
        Control field = Controls.of(probe.device.observe().screen()).stream()
                .filter(control -> control.role() == Control.Role.FIELD)
                .findFirst()
                .orElseThrow();
        probe.device.perform(Action.input(field.touch(), "some words to drag over"));
        probe.device.observe();

        probe.device.perform(Action.swipe(Direction.LEFT, field.bounds()));

        assertThat(probe.device.observe().events()).noneMatch(event -> event.kind() == Kind.CRASH);
    }

    @ParameterizedTest
    @CsvSource({
        "service, echo",
        "result, answered",
        "pick, cancelled",
        "browse, back 1",
        "pattern, true",
        "camera, frame",
        "opengl, added",
        "key, 16 bytes",
        "library, fell back",
        "list, empty",
        "scan, 2 networks",
        "position, 51 north",
        "wallpaper, true",
        "photos, 0 rows",
        "grid, 6",
        "compute, 5.0 4.0 -9 déx 138 false caught=4 abc 200000"
    })
    void anAppGetsWhatItWouldOnAPhone(String order, String expected) {
        assertThat(result(probe.order(order))).isEqualTo(expected);
    }

    @Test
    void dataOutliveARestartAndNeverAWipe() {
        for (int life = 0; life < 2; life++) {
            assertThat(result(probe.order("count"))).isEqualTo("1 1");
            probe.perform(ActionKind.RESTART, "");
            assertThat(result(probe.order("count"))).isEqualTo("2 2");
            probe.device.reset(false);
            assertThat(result(probe.order("count"))).isEqualTo("3 3");
            probe.device.reset(true);
        }
    }

    @Test
    void conditionsReachTheAppAndAResetUndoesThem() {
        assertThat(result(probe.perform(ActionKind.DARK_MODE, "on"))).isEqualTo("recreated");
        probe.perform(ActionKind.FONT_SCALE, "1.5");
        probe.perform(ActionKind.AIRPLANE_MODE, "on");
        assertThat(result(probe.order("conditions"))).isEqualTo("true 1.5 false");

        probe.device.reset(false);
        assertThat(result(probe.order("conditions"))).isEqualTo("false 1.0 true");
    }

    @Test
    void aPermissionIsAskedOfTheUser() {
        assertThat(SystemPrompts.isPermissionPrompt(probe.order("permission").screen()))
                .isTrue();
        assertThat(result(probe.tap("Allow"))).isEqualTo("granted");
    }

    @Test
    void timePassesOnlyWhenItIsWaitedFor() {
        assertThat(result(probe.order("timer"))).isEqualTo("set");
        assertThat(result(probe.perform(ActionKind.WAIT, "60000"))).isEqualTo("rang");
    }

    @Test
    void surfacesAndWebPagesShow() {
        assertThat(probe.order("surface").screen().screenshot().image().getRGB(360, 400))
                .isEqualTo(Color.RED.getRGB());
        assertThat(probe.order("web").screen().nodes().map(Node::text)).contains("Hello, web");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crash", "crash-behind"})
    void aCrashOnAnyThreadComesWithTheAppsOwnFrames(String order) {
        assertThat(texts(probe.order(order), Kind.CRASH))
                .singleElement()
                .asString()
                .startsWith(
                        "java.lang.IllegalStateException: asked to crash\n\tat org.example.probe.Faults.commit(Faults.java:")
                .doesNotContain("robo", "showrunner");
        assertThat(result(probe.perform(ActionKind.LAUNCH, ""))).isEqualTo("new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop", "block"})
    void aMainThreadThatNeverReturnsIsAnAnr(String order) {
        assertThat(texts(probe.order(order), Kind.ANR))
                .singleElement()
                .asString()
                .contains("Faults.commit");
        assertThat(result(probe.perform(ActionKind.LAUNCH, ""))).isEqualTo("new");
    }

    @Test
    void anAnrThatNobodyLookedAtIsNotTheNextScenarios() {
        probe.device.observe();
        probe.device.perform(Action.input(probe.place("Order"), "block"));
        probe.device.perform(Action.tap(probe.place("Go")));
        probe.device.perform(Action.waitFor(Duration.ofSeconds(1)));

        probe.device.reset(false);

        assertThat(texts(probe.device.observe(), Kind.ANR)).isEmpty();
    }

    @Test
    void anAppThatExitsEndsOnlyItself() {
        Observation seen = probe.order("exit");

        assertThat(seen.screen().app()).isNotEqualTo(probe.device.info().app());
        assertThat(seen.events())
                .singleElement()
                .extracting(DeviceEvent::text)
                .asString()
                .endsWith("status 7");
        assertThat(result(probe.perform(ActionKind.LAUNCH, ""))).isEqualTo("new");
    }

    @Test
    void anExhaustedHeapIsTheAppsCrash() {
        assertThat(texts(probe.order("hoard"), Kind.CRASH))
                .singleElement()
                .asString()
                .contains("OutOfMemoryError");
        probe.device.reset(true);
        assertThat(result(probe.order("count"))).isEqualTo("1 1");
    }

    @Test
    void ofAFloodedLogTheEndIsKept() {
        assertThat(texts(probe.order("flood"), Kind.LOG))
                .hasSize(201)
                .last()
                .asString()
                .endsWith("line 20000");
    }

    @Test
    void theDeviceSaysEachTimeThatAScreenAsksForWhatItLacks() {
        assertThat(texts(probe.order("play-services"), Kind.LACK)).containsExactly("Google Play services");
        assertThat(texts(probe.order("count"), Kind.LACK)).isEmpty();
        assertThat(texts(probe.order("play-services"), Kind.LACK)).hasSize(1);
        assertThat(texts(probe.order("add-contact"), Kind.LACK))
                .containsExactly("a store for what the app puts into content://com.android.contacts");
    }

    @Test
    void theMenuOfAnAppFromBeforeTheActionBarOpensMoreThanOnce(@TempDir Path cache) {
        try (var old = new ProbeApp(cache)) {
            old.device.reset(true);
            old.order("menu-key");
            old.tap("More options");
            old.tap("Export");

            assertThat(old.tap("More options").screen().nodes()).map(Node::text).contains("Export");
        }
    }

    @Test
    void aClassThatIsMissingFromTheApkIsTheAppsCrash() {
        assertThat(texts(probe.order("misspelt"), Kind.CRASH))
                .singleElement()
                .asString()
                .contains("ClassNotFoundException");
    }

    @Test
    void aServiceThatIsNotHereIsTheDevicesFailureAndNoCrash() {
        assertThatThrownBy(() -> probe.order("sms"))
                .isInstanceOf(DeviceException.class)
                .hasMessageContainingAll("this device lacks", "Sms is not supported");
    }

    @Test
    void aNativeCallIsTheDevicesFailureAndNoCrash() {
        assertThatThrownBy(() -> probe.order("native"))
                .isInstanceOf(DeviceException.class)
                .hasMessageContainingAll("native code", "--device adb");
        assertThat(texts(probe.device.observe(), Kind.CRASH)).isEmpty();
    }

    @Test
    void theAppReachesNeitherNetworkNorFilesUnlessTheUserWasTold() throws IOException {
        String told = String.join(" ", probe.notes);
        Path users = Files.createFile(folder.resolve("letter.txt"));
        try (var server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            assertThat(result(probe.order("connect " + server.getLocalPort())))
                    .isEqualTo(told.contains("cannot confine") ? "connected" : "failed");
        }
        assertThat(result(probe.order("find " + users))).isEqualTo(Boolean.toString(told.contains("your files")));
        if (!told.contains("your files")) {
            assertThat(result(probe.order("card"))).isEqualTo("/storage/emulated/0");
            assertThat(result(probe.order("find /sdcard/Download"))).isEqualTo("true");
        }
    }

    private static List<String> texts(Observation seen, Kind kind) {
        return seen.events().stream()
                .filter(event -> event.kind() == kind)
                .map(DeviceEvent::text)
                .toList();
    }
}
