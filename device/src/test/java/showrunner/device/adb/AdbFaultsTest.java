package showrunner.device.adb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.BadAppException;
import showrunner.device.Device;
import showrunner.device.DeviceDriver;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.device.Notepad;
import showrunner.device.UnsupportedActionException;
import showrunner.device.remote.RemoteDevice;
import showrunner.device.rig.AdbDaemon;
import showrunner.device.rig.AdbServer;
import showrunner.device.rig.CountingTime;
import showrunner.device.rig.Patience;
import showrunner.device.rig.RigPhone;
import showrunner.device.rig.RigPhone.Quirk;

/** Through the real adb, whose own words for each fault must be understood. */
@Tag("programs")
class AdbFaultsTest {
    private static final String APK =
            Path.of(System.getProperty("showrunner.home"), "demo", "fixed.apk").toString();

    private final Notepad notepad = new Notepad();
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();
    private AdbServer adb;
    private RigPhone phone;
    private AdbDaemon daemon;

    @TempDir
    Path folder;

    @BeforeEach
    void startAdb() throws Exception {
        adb = new AdbServer(folder);
        opened.push(adb);
    }

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    private void attach(Quirk... quirks) throws Exception {
        phone = new RigPhone(notepad, folder, quirks);
        daemon = adb.attach(phone);
        opened.push(daemon);
    }

    private Device open(String app) {
        var time = new CountingTime();
        var request = new DeviceRequest("adb", app, Map.of(), folder, notes::add, adb.environment());
        var device = new RemoteDevice(AdbBackend.open("", request, time), folder, notes::add, time);
        opened.push(device);
        return device;
    }

    private DeviceDriver user(Quirk... quirks) throws Exception {
        attach(quirks);
        adb.run("install", APK);
        return new DeviceDriver(open(Notepad.APP), false);
    }

    @Test
    void noDeviceAndSeveralEachSayWhatToDo() throws Exception {
        assertThatThrownBy(() -> open(APK)).hasMessageContainingAll("No device is attached", "--device embedded");

        attach();
        attach();
        assertThatThrownBy(() -> open(APK))
                .hasMessageContainingAll("Several devices", daemon.serial(), "--device adb:");
    }

    @Test
    void anUnauthorisedPhone() throws Exception {
        attach(Quirk.UNAUTHORISED);

        assertThatThrownBy(() -> open(APK)).hasMessageContaining("accept \"Allow USB debugging?\"");
    }

    @Test
    void anAppThatIsNotThereOrHasAnotherBuildInItsWay() throws Exception {
        attach(Quirk.OTHER_BUILD_INSTALLED);

        assertThatThrownBy(() -> open(Notepad.APP))
                .isInstanceOf(BadAppException.class)
                .hasMessageContaining("is not installed");
        assertThatThrownBy(() -> open(APK))
                .hasMessageContainingAll("INSTALL_FAILED_UPDATE_INCOMPATIBLE", "uninstall org.example.soapbox");
    }

    @Test
    void aPhoneThatIsUnpluggedMidRun() throws Exception {
        DeviceDriver user = user();
        daemon.close();
        Patience.until("adb to notice", () -> !adb.run("get-state").strip().equals("device"));

        assertThatThrownBy(() -> user.taps("Note"))
                .isInstanceOf(DeviceException.class)
                .hasMessageContaining("was disconnected and did not come back");
    }

    @Test
    void aScreenThatNeverIdlesHasAPictureAndNoStaleHierarchy() throws Exception {
        DeviceDriver user = user();
        phone.quirks().add(Quirk.NEVER_IDLE);

        user.taps("Note").does(ActionKind.ENTER);

        assertThat(user.screen().windows()).isEmpty();
        assertThat(user.screen().app()).isEqualTo(Notepad.APP);
        assertThat(notes).singleElement().asString().contains("never comes to rest", "the grid");
    }

    @Test
    void aSecureScreenIsSketchedFromItsHierarchy() throws Exception {
        DeviceDriver user = user(Quirk.SECURE_WINDOW);

        assertThat(user.brightness()).isGreaterThan(200);
        assertThat(notes).singleElement().asString().contains("FLAG_SECURE");
    }

    @Test
    void anAppWhoseStartIsNeverReportedIsPlayedAllTheSame() throws Exception {
        user(Quirk.START_NEVER_RETURNS).types("Note", "still here");

        assertThat(notepad.text()).isEqualTo("still here");
    }

    @Test
    void aPhoneThatRefusesTouches() throws Exception {
        DeviceDriver user = user();
        phone.quirks().add(Quirk.REFUSES_TOUCHES);

        assertThatThrownBy(() -> user.taps("Note")).hasMessageContaining("USB debugging (Security settings)");
    }

    @Test
    void lineBreaksReachAFieldThatTakesThemAndAreRefusedElsewhere() throws Exception {
        DeviceDriver user = user(Quirk.MULTI_LINE_FIELDS, Quirk.ANDROID_10);
        String text = "Dear 'all',\n\n  100%s; $(id)\n";

        user.types("Note", "an older note").types("Note", text);
        assertThat(notepad.text()).isEqualTo(text);

        phone.quirks().remove(Quirk.MULTI_LINE_FIELDS);
        assertThatThrownBy(() -> user.types("Note", "a\nb")).isInstanceOf(UnsupportedActionException.class);
        assertThat(notepad.text()).isEqualTo(text);
    }

    @Test
    void aCrashFromBeforeTheScenarioOrOfAnotherAppIsNotReported() throws Exception {
        attach();
        adb.run("install", APK);
        phone.log().crash(Notepad.APP, "java.lang.Error: earlier");
        var user = new DeviceDriver(open(Notepad.APP), false);
        assertThat(user.events(DeviceEvent.Kind.CRASH)).isEmpty();

        phone.log().crash("com.example.other", "java.lang.Error: not ours");
        assertThat(user.taps("Note").events(DeviceEvent.Kind.CRASH)).isEmpty();
    }

    @Test
    void settingsAreRestoredWhenTheProcessIsToldToEnd() throws Exception {
        attach();
        adb.run("install", APK);
        Map<String, String> before = phone.settings();
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Changer.class.getName(),
                        folder.toString())
                .redirectErrorStream(true);
        builder.environment().putAll(adb.environment());
        Process command = builder.start();
        opened.push(command::destroyForcibly);
        assertThat(command.inputReader().readLine()).isEqualTo("changed");
        assertThat(phone.settings())
                .containsAllEntriesOf(Map.of("font_scale", "2.0", "night", "yes", "stay_on_while_plugged_in", "7"));

        command.toHandle().destroy();
        command.waitFor();

        assertThat(phone.settings()).isEqualTo(before);
    }

    /** Changes every condition and never closes its device. */
    static final class Changer {
        public static void main(String[] arguments) throws InterruptedException {
            Device device = Devices.open(
                    new DeviceRequest("adb", Notepad.APP, Map.of(), Path.of(arguments[0]), System.out::println));
            device.reset(false);
            device.perform(Action.of(ActionKind.LANDSCAPE));
            device.perform(Action.of(ActionKind.AIRPLANE_MODE, "on"));
            device.perform(Action.of(ActionKind.DARK_MODE, "on"));
            device.perform(Action.of(ActionKind.FONT_SCALE, "2"));
            System.out.println("changed");
            Thread.sleep(Duration.ofMinutes(5).toMillis());
        }
    }
}
