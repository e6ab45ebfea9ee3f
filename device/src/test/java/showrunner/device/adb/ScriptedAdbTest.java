package showrunner.device.adb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.Node;
import showrunner.device.Notepad;
import showrunner.device.Screenshot;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.remote.Backend;
import showrunner.device.remote.Settings.Condition;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.Programs;

/** The faults that take time, or that the real adb cannot be brought to show on demand. */
class ScriptedAdbTest {
    private static final String DUMP = "<hierarchy><node text=\"Hello\" bounds=\"[0,0][9,9]\"/></hierarchy>";

    private final CountingTime time = new CountingTime();
    private final List<String> notes = new ArrayList<>();
    private final List<String> calls = new ArrayList<>();
    private final Deque<Output> answers = new ArrayDeque<>();

    /** Gives the answers in turn, and hangs when they have run out. */
    private final AdbRunner program = (arguments, input, limit) -> {
        calls.add(String.join(" ", arguments));
        if (answers.isEmpty()) {
            throw new TimeoutException();
        }
        return answers.remove();
    };

    private final Adb adb = new Adb(program, "X1", time, notes::add);

    private void answer(String... outputs) {
        Stream.of(outputs).forEach(text -> answers.add(new Output(0, text.getBytes(StandardCharsets.UTF_8), "")));
    }

    private void fail(int exit, String error) {
        answers.add(new Output(exit, new byte[0], error));
    }

    @Test
    void aHungQuestionIsAskedTwiceAndAHungActionOnce() {
        assertThatThrownBy(() -> adb.ask("wm size"))
                .hasMessage("X1 did not answer within 30 s (wm). Run: adb -s X1 reconnect");
        assertThat(calls).hasSize(2);

        assertThatThrownBy(() -> adb.require("tap", "input tap 1 1")).hasMessageContaining("(tap)");
        assertThat(calls).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "error: device 'X1' not found",
                "adb.exe: device offline",
                "adb: error: failed to get feature set: device offline"
            })
    void anActionThatNeverReachedTheDeviceIsSentWhenItIsBack(String complaint) {
        fail(1, complaint);
        answer("", "device", "");

        adb.require("tap", "input tap 1 1");

        assertThat(calls).filteredOn(call -> call.endsWith("shell sh")).hasSize(2);
        assertThat(notes).containsExactly("X1 is gone; waiting up to 20 s for it to come back.");
    }

    @Test
    void anActionThatWasCutOffIsNotRepeated() {
        fail(255, "");
        answer("device", "");

        assertThatThrownBy(() -> adb.require("tap", "input tap 1 1"))
                .hasMessageContaining("in the middle of an action");
    }

    @Test
    void anEmulatorIsWaitedForUntilItIsOnlineAndHasBooted() {
        answer("emulator-5554\toffline", "emulator-5554\toffline", "emulator-5554\tdevice");
        answer("\n", "1\n", "1\npackage:/system/framework/framework-res.apk");

        assertThat(new DeviceChoice(program, time, notes::add).choose("", Duration.ofSeconds(90)))
                .isEqualTo("emulator-5554");
        BootWait.await(adb, time, notes::add);

        assertThat(answers).isEmpty();
        assertThat(notes).hasSize(2).allMatch(note -> note.startsWith("Waiting up to"));
    }

    @Test
    void aBootThatNeverEndsIsGivenUp() {
        answer(Collections.nCopies(200, "\n").toArray(String[]::new));

        assertThatThrownBy(() -> BootWait.await(adb, time, notes::add)).hasMessageContaining("within 5 minutes");
    }

    @Test
    void aFailedDumpIsTriedAgainAndAHungOneGivenUp() {
        var camera = new AdbCamera(adb, notes::add);
        Screenshot picture = new Notepad().capture().screenshot();
        answer("ERROR: null root node returned by UiTestAutomationBridge.", DUMP, "", "", "");

        assertThat(camera.describe(picture).nodes().map(Node::text)).containsExactly("Hello");

        AdbRunner hanging = (arguments, input, limit) -> arguments.toString().contains("uiautomator")
                ? program.run(arguments, input, limit)
                : new Output(0, new byte[0], "");
        assertThat(new AdbCamera(new Adb(hanging, "X1", time, notes::add), notes::add)
                        .describe(picture)
                        .windows())
                .isEmpty();
        assertThat(notes).singleElement().asString().contains("no answer within 20 s", "Going on with the picture");
    }

    @ParameterizedTest
    @ValueSource(strings = {"window displays", "window windows"})
    void theActivityInFrontIsNotTheOneThatAnEarlierAnrLeftOnRecord(String sectionWithFocus) {
        String now = "mCurrentFocus=Window{2 u0 org.example/.Now}";
        AdbRunner phone = (arguments, input, limit) -> {
            String command = arguments.get(3).split(" [|] ", 2)[0];
            String text = command.equals("dumpsys window")
                    ? "mCurrentFocus=Window{1 u0 org.example/.Frozen}\n" + now
                    : command.equals("dumpsys " + sectionWithFocus) ? now : "";
            return new Output(0, text.getBytes(StandardCharsets.UTF_8), "");
        };
        var camera = new AdbCamera(new Adb(phone, "X1", time, notes::add), notes::add);

        assertThat(camera.describe(new Notepad().capture().screenshot()).activity())
                .isEqualTo("org.example.Now");
    }

    @Test
    void aDarkModeScheduleIsPutBackInTheWordsOfItsAndroid() {
        var scripts = new ArrayList<String>();
        AdbRunner phone = (arguments, input, limit) -> {
            scripts.add(input);
            return new Output(0, "Night mode: custom_bedtime".getBytes(StandardCharsets.UTF_8), "");
        };
        var settings = new AdbSettings(new Adb(phone, "X1", time, notes::add), 34);

        settings.write(Condition.DARK_MODE, settings.read(Condition.DARK_MODE));
        settings.write(Condition.DARK_MODE, "custom");

        assertThat(scripts.get(1)).contains("cmd uimode night 'custom_bedtime'");
        assertThat(scripts.get(2)).contains("cmd uimode night custom_schedule");
    }

    @Test
    void aPhoneWithTwoDisplaysIsAskedForTheOneInUse() {
        byte[] png = new Notepad().capture().screenshot().png();
        answer("[Warning] Multiple displays were found", "Viewport{displayId=0, uniqueId='local:4619'}");
        answers.add(new Output(0, png, ""));

        assertThat(new AdbCamera(adb, notes::add).screenshot().png()).isEqualTo(png);
        assertThat(calls).last().isEqualTo("-s X1 shell screencap -p -d 4619");
    }

    @Test
    void anOlderPhoneThatGivesNothingForASecureWindowShowsBlackAtItsOverriddenSize() {
        answer("", "", "Physical size: 1440x3200\nOverride size: 108x240\n");

        assertThat(new AdbCamera(adb, notes::add).screenshot().height()).isEqualTo(240);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "token=android.os.BinderProxy@1 packageName=org.example",
                "4000:org.example/u0a147 isSystemToast=false token=android.os.BinderProxy@1"
            })
    void aToastIsReadOnceInTheWordsOfEachRelease(String owner) {
        String queue = "    TextToastRecord{5e3 " + owner + " text=Saved {1}\nof 2 duration=0}\n";
        answer(queue, queue + queue.replace("5e3", "5e4").replace("org.example", "org.example.other"));
        var toasts = new AdbToasts(adb, "org.example", 30);

        toasts.look();
        toasts.look();

        assertThat(toasts.take()).extracting(DeviceEvent::text).containsExactly("Saved {1}\nof 2");
    }

    @Test
    void aFloatingKeyboardCoversOnlyItsKeysAndOneThatDoesNotTellMayBeAnywhere() {
        String shown = "mInputShown=true\nmIsInputViewShown=true";
        answer(shown, "touchable region=SkRegion((70,900,1000,1600)(0,2088,1080,2220))", shown, "");

        assertThat(new AdbKeyboard(adb).areas())
                .containsExactly(new Bounds(70, 900, 1000, 1600), new Bounds(0, 2088, 1080, 2220));
        assertThat(new AdbKeyboard(adb).areas()).containsExactly(Backend.ANYWHERE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mInputShown=true\nmIsInputViewShown=false", "mInputShown=false\nmIsInputViewShown=true"})
    void neitherAHardwareKeyboardNorOneThatHasGoneCoversAnything(String state) {
        answer(state);

        assertThat(new AdbKeyboard(adb).areas()).isEmpty();
    }

    @Test
    void aLogThatCannotBeReadIsNotTakenForAQuietOne() {
        answer("1773480413");
        fail(1, "logcat: Unable to open log device");

        assertThatThrownBy(() -> new AdbLog(adb, "org.example").take()).hasMessageContaining("crashes would go unseen");
    }

    @Test
    void theListOfDevicesIsReadInAllItsStates() {
        assertThat(AttachedDevice.parse("""
                        adb server version (41) doesn't match this client (39); killing...
                        * daemon started successfully
                        List of devices attached
                        X1      device usb:1-2 product:p model:m device:d transport_id:1
                        adb-X2-a (2)._adb-tls-connect._tcp\toffline
                        X3      no permissions (user is not in the plugdev group); see [http://example.org] usb:1-3
                        """))
                .containsExactly(
                        new AttachedDevice("X1", "device"),
                        new AttachedDevice("adb-X2-a (2)._adb-tls-connect._tcp", "offline"),
                        new AttachedDevice("X3", "no permissions"));
    }

    @Test
    void adbIsNotTakenFromAFolderThatThePathNamesRelatively(@TempDir Path folder) throws Exception {
        Path adb = Files.createFile(folder.resolve("adb"));
        assertThat(adb.toFile().setExecutable(true)).isTrue();
        Path relative = Path.of("").toAbsolutePath().relativize(folder);

        assertThat(AdbProgram.find(Map.of("PATH", folder.toString())).executable())
                .isEqualTo(adb);
        assertThatThrownBy(() -> AdbProgram.find(Map.of("PATH", relative.toString())))
                .hasMessageContaining("neither on the PATH");
    }

    @Test
    void aProgramThatHangsIsEnded() throws Exception {
        var sleep = new AdbProgram(Programs.onPath("sleep"), Map.of());

        assertThatThrownBy(() -> sleep.run(List.of("654"), "", Duration.ofMillis(50)))
                .isInstanceOf(TimeoutException.class);

        for (ProcessHandle child : ProcessHandle.current().children().toList()) {
            if (child.info().commandLine().orElse("").endsWith("654")) {
                assertThat(child.onExit()).succeedsWithin(Duration.ofMinutes(1));
            }
        }
    }
}
