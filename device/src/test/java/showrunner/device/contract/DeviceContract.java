package showrunner.device.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Controls;
import showrunner.device.Device;
import showrunner.device.DeviceDriver;
import showrunner.device.DeviceEvent.Kind;
import showrunner.device.Direction;
import showrunner.device.UnsupportedActionException;

/** What the agents may count on, whichever way the device is reached. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class DeviceContract {
    private static final String ADDRESS = "Feed address";

    private static final String LAST_EPISODE = "How Stars Are Born";

    DeviceDriver user;

    abstract Device device();

    /** Whether any text can be typed; if not, the rest must be refused. */
    abstract boolean typesUnicode();

    @BeforeEach
    void startFromACleanInstall() {
        user = new DeviceDriver(device(), true);
    }

    @Test
    void showsTheAppAfterAResetAndNamesIt() {
        assertThat(device().info().app()).isEqualTo(DemoApp.NAME);
        assertThat(device().info().appVersion()).isEqualTo("2.4.0");
        assertThat(user.screen().app()).isEqualTo(DemoApp.NAME);
        assertThat(user.screen().activity()).isEqualTo(DemoApp.NAME + ".podcasts.SubscriptionsActivity");
        assertThat(user.screen().screenshot().image().getWidth())
                .isEqualTo(user.screen().bounds().width());
        assertThat(Controls.of(device().capture())).isEqualTo(Controls.of(user.screen()));
    }

    @Test
    void aTapOpensALongTapOffersOptionsAndBackReturns() {
        assertThat(user.taps("Deep Field").texts()).contains("Water on the Moon");

        user.does(ActionKind.BACK);
        user.does(Action.touch(ActionKind.LONG_TAP, user.control("Deep Field").touch()));

        assertThat(Controls.overlay(user.screen())).isTrue();
        assertThat(user.texts()).contains("Rename").doesNotContain("Night Kitchen");
    }

    @Test
    void aDoubleTapIsTwoTaps() {
        user.taps("Deep Field", "Play", "Open player");
        int before = minutesPlayed();
        user.does(
                Action.touch(ActionKind.DOUBLE_TAP, user.control("Skip forward").touch()));

        assertThat(minutesPlayed()).as("after two skips of five minutes").isEqualTo(before + 10);
    }

    @Test
    void inputReplacesTheTextExactlyAndEnterMovesOn() {
        String awkward = "it's \"100%s\"; $(id) `x` \\ & <a> | * ~";

        user.taps("Add podcast").types(ADDRESS, "first").types(ADDRESS, awkward);
        assertThat(user.control(ADDRESS).value()).isEqualTo(awkward);

        user.does(ActionKind.ENTER).does(Action.input(null, "Next"));
        assertThat(user.control("Name (optional)").value()).isEqualTo("Next");

        assertThat(user.types(ADDRESS, "").control(ADDRESS).value()).isEmpty();
        assertThat(user.does(ActionKind.BACK).texts()).contains("Deep Field");
    }

    @Test
    void unicodeIsTypedExactlyOrNotAtAll() {
        String text = "Grüße 世界 🎧";
        user.taps("Add podcast");

        if (typesUnicode()) {
            assertThat(user.types(ADDRESS, text).control(ADDRESS).value()).isEqualTo(text);
        } else {
            assertThatThrownBy(() -> user.types(ADDRESS, text))
                    .isInstanceOf(UnsupportedActionException.class)
                    .hasMessageContaining("--device appium:URL");
            assertThat(user.does(Action.waitFor(Duration.ZERO)).control(ADDRESS).value())
                    .isEmpty();
        }
    }

    @Test
    void turnsAndInLandscapeScrollsAndSwipes() {
        Bounds upright = user.taps("Deep Field").screen().bounds();

        user.does(ActionKind.LANDSCAPE);
        assertThat(user.screen().bounds()).isEqualTo(new Bounds(0, 0, upright.height(), upright.width()));
        assertThat(user.texts()).doesNotContain(LAST_EPISODE);

        assertThat(user.does(Action.scroll(Direction.DOWN, null)).texts()).contains(LAST_EPISODE);

        user.does(Action.swipe(Direction.DOWN, user.control("list").bounds()));
        assertThat(user.texts()).doesNotContain(LAST_EPISODE);
        assertThat(user.does(ActionKind.PORTRAIT).screen().bounds()).isEqualTo(upright);
    }

    @Test
    void homeAndTheBackgroundKeepThePlaceAndARestartDoesNot() {
        user.taps("Deep Field").does(ActionKind.HOME);
        assertThat(user.screen().app()).isNotEqualTo(DemoApp.NAME);
        assertThat(user.events(Kind.HANDOVER)).isEmpty();

        assertThat(user.does(ActionKind.LAUNCH).texts()).contains("Water on the Moon");
        assertThat(user.does(ActionKind.BACKGROUND).texts()).contains("Water on the Moon");
        assertThat(user.does(ActionKind.RESTART).texts()).contains("Night Kitchen");
    }

    @Test
    void tellsOfAToastAndWipesDataOnlyWhenAsked() {
        user.taps("Deep Field", "Unsubscribe", "Unsubscribe");
        assertThat(user.events(Kind.TOAST)).containsExactly("Podcast removed");

        assertThat(new DeviceDriver(device(), false).texts())
                .contains("Night Kitchen")
                .doesNotContain("Deep Field");
        assertThat(new DeviceDriver(device(), true).texts()).contains("Deep Field");
    }

    @Test
    void aCrashComesOnceWithTheActionThatCausedIt() {
        user.taps("Deep Field", "Play", "Unsubscribe", "Unsubscribe", "Open player");
        assertThat(user.events(Kind.CRASH)).isEmpty();

        assertThat(user.taps("Open podcast").events(Kind.CRASH))
                .singleElement()
                .asString()
                .contains("java.lang.NullPointerException", "PlayerActivity.openPodcast");
        assertThat(user.events(Kind.HANDOVER)).isEmpty();

        assertThat(user.does(ActionKind.LAUNCH).events(Kind.CRASH)).isEmpty();
        assertThat(user.screen().app()).isEqualTo(DemoApp.NAME);
    }

    @Test
    void aFreezeComesOnceWithTheActionThatCausedIt() {
        user.taps("Deep Field", "More options");
        assertThat(user.events(Kind.ANR)).isEmpty();

        assertThat(user.taps("Mark all as played").events(Kind.ANR)).hasSize(1);

        assertThat(user.does(ActionKind.LAUNCH).taps("Night Kitchen").events(Kind.ANR))
                .isEmpty();
    }

    @Test
    void tellsWhenTheAppHandsOverToAnother() {
        user.taps("Deep Field", "More options", "Share");

        assertThat(user.events(Kind.HANDOVER)).hasSize(1);
        assertThat(user.does(ActionKind.LAUNCH).texts()).contains("Water on the Moon");
    }

    @Test
    void conditionsTakeEffectAndAResetTakesThemBack() {
        int row = user.control("Deep Field").bounds().height();

        user.does(Action.of(ActionKind.AIRPLANE_MODE, "on")).taps("Refresh");
        assertThat(user.control("trouble").label()).contains("UnknownHostException");
        assertThat(user.does(Action.of(ActionKind.DARK_MODE, "on")).brightness())
                .isLessThan(100);
        user.does(Action.of(ActionKind.FONT_SCALE, "2"));
        assertThat(user.control("Deep Field").bounds().height()).isGreaterThan(row);
        user.does(ActionKind.LANDSCAPE);

        user = new DeviceDriver(device(), false);

        assertThat(user.screen().bounds().width())
                .isLessThan(user.screen().bounds().height());
        assertThat(user.brightness()).isGreaterThan(150);
        assertThat(user.control("Deep Field").bounds().height()).isEqualTo(row);
        assertThat(user.taps("Refresh").texts()).noneMatch(text -> text.contains("UnknownHostException"));
    }

    @Test
    void refusesAnActionThatMakesNoSenseAndDoesNothing() {
        for (Action senseless : List.of(
                Action.of(ActionKind.FONT_SCALE, "huge"),
                Action.of(ActionKind.DARK_MODE, "on; reboot"),
                Action.of(ActionKind.WAIT, "-5"))) {
            assertThatThrownBy(() -> device().perform(senseless)).isInstanceOf(UnsupportedActionException.class);
        }
        assertThat(Controls.of(device().observe().screen())).isEqualTo(Controls.of(user.screen()));
    }

    private int minutesPlayed() {
        return Integer.parseInt(user.control("elapsed").label().replace(" min played", ""));
    }
}
