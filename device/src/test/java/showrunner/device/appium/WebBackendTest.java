package showrunner.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Device;
import showrunner.device.DeviceDriver;
import showrunner.device.DeviceEvent.Kind;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.device.rig.AppiumServer;
import showrunner.device.rig.WebApp;

/** A real Appium server and a real Chromium. */
@Tag("programs")
class WebBackendTest {
    private static WebApp app;
    private static AppiumServer appium;
    private static Device device;
    private DeviceDriver user;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        app = new WebApp();
        appium = AppiumServer.forChromium(folder);
        device = Devices.open(new DeviceRequest(
                "appium:" + appium.address(),
                app.address(),
                AppiumServer.chromiumCapabilities(),
                folder,
                System.err::println));
    }

    @AfterAll
    static void stop() {
        device.close();
        appium.close();
        app.close();
    }

    @BeforeEach
    void startFromAnEmptyList() {
        user = new DeviceDriver(device, true);
    }

    @Test
    void typesAnyTextAndKeepsItUntilItIsWiped() {
        String item = "Käse \"100%s\" <b> $(id) 🧀";
        assertThat(user.screen().app()).isEqualTo(app.address());

        user.types("New item", "first").types("New item", item).does(ActionKind.ENTER);
        assertThat(user.types("Note", "one\ntwo").control("Note").value()).isEqualTo("one\ntwo");

        assertThat(user.does(ActionKind.RESTART).texts()).contains(item).doesNotContain("first");
        assertThat(new DeviceDriver(device, true).texts()).doesNotContain(item);
    }

    @Test
    void tellsTheThreeTouchesApart() {
        Point milk = user.types("New item", "Milk").taps("Add").control("Milk").touch();

        assertThat(user.does(Action.touch(ActionKind.DOUBLE_TAP, milk)).texts()).contains("Bought Milk");
        assertThat(user.does(Action.touch(ActionKind.LONG_TAP, milk)).texts()).contains("Held Milk");
        assertThat(user.taps("Urgent").control("Urgent").has(Node.Flag.CHECKED)).isTrue();
    }

    @Test
    void theBrowsersOwnDialogsAreScreensAndAnUncaughtErrorIsACrash() {
        assertThat(user.taps("shop", "Bakery").texts()).contains("Going to the Bakery");

        user.types("New item", "Milk").taps("Add", "Empty the list");
        assertThat(user.texts()).contains("Remove Milk and all the rest?");
        assertThat(user.taps("OK").texts()).doesNotContain("Milk");
        assertThat(user.events(Kind.CRASH)).isEmpty();

        assertThat(user.taps("Empty the list").events(Kind.CRASH))
                .singleElement()
                .asString()
                .startsWith("TypeError: Cannot read properties of undefined");
    }

    @Test
    void scrollsSwipesGoesBackAndComesBack() {
        assertThat(user.taps("About").screen().activity()).isEqualTo("/#about");
        assertThat(user.does(ActionKind.BACK).texts()).contains("Add").doesNotContain("End of the list");

        user.does(Action.scroll(Direction.DOWN, null)).does(Action.swipe(Direction.UP, null));
        assertThat(user.texts()).contains("End of the list");

        assertThat(user.does(ActionKind.HOME).screen().app()).isNotEqualTo(app.address());
        assertThat(user.does(ActionKind.LAUNCH).texts()).contains("End of the list");
    }

    @Test
    void conditionsTakeEffectAndTouchesLandInLandscape() {
        assertThat(user.does(Action.of(ActionKind.DARK_MODE, "on")).brightness())
                .isLessThan(100);
        assertThat(user.does(Action.of(ActionKind.AIRPLANE_MODE, "on")).texts()).contains("You are offline");
        assertThatThrownBy(() -> user.does(Action.of(ActionKind.FONT_SCALE, "2")))
                .hasMessage("A browser has no font scale setting.");

        assertThat(user.does(ActionKind.LANDSCAPE).screen().bounds()).isEqualTo(new Bounds(0, 0, 1600, 800));
        assertThat(user.taps("Urgent").control("Urgent").has(Node.Flag.CHECKED)).isTrue();

        assertThat(new DeviceDriver(device, false).brightness()).isGreaterThan(200);
    }
}
