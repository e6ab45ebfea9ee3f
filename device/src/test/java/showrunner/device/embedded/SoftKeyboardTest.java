package showrunner.device.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.device.embedded.ProbeApp.result;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Point;
import showrunner.device.Screen;

class SoftKeyboardTest {
    @TempDir
    static Path folder;

    private static ProbeApp probe;

    @BeforeAll
    static void open() {
        probe = new ProbeApp(folder);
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
    void itCoversControlsThatStayInTheHierarchyAndGoesBeforeOneIsTouched() {
        Screen covered = probe.order("panning-form").screen();
        Point send = probe.place("Send");
        assertThat(covered.keyboard().contains(send)).isTrue();

        var seen = probe.tap("Send");

        assertThat(result(seen)).isEqualTo("lengths");
        assertThat(seen.screen().keyboard().area()).isZero();
        assertThat(seen.screen().screenshot().image().getRGB(4, 900))
                .isNotEqualTo(covered.screenshot().image().getRGB(4, 900));
    }

    @Test
    void aWindowPansToItsFieldAndATouchUnderTheKeyboardStillFindsItsControl() {
        probe.order("panning-form");
        Point before = probe.place("Note");

        Screen panned = probe.tap("Note").screen();

        assertThat(probe.place("Note").y()).isLessThan(panned.keyboard().top()).isLessThan(before.y());
        assertThat(panned.keyboard().contains(probe.place("Send"))).isTrue();
        assertThat(result(probe.tap("Send"))).isEqualTo("lengths");
    }

    @Test
    void aWindowThatAsksToShrinksAndGrowsAgain() {
        probe.order("shrinking-form");
        Screen shrunk = probe.tap("Note").screen();
        assertThat(probe.place("Send").y()).isLessThan(shrunk.keyboard().top());

        probe.device.hideKeyboard();

        assertThat(probe.place("Send").y()).isGreaterThan(shrunk.keyboard().top());
    }

    @Test
    void theDoneKeyPutsItAway() {
        probe.order("panning-form");
        assertThat(probe.tap("Note").screen().keyboard().area()).isPositive();

        assertThat(probe.perform(ActionKind.ENTER, "").screen().keyboard().area())
                .isZero();
    }

    @Test
    void backReachesTheAppThoughItIsUp() {
        assertThat(probe.tap("Order").screen().keyboard().area()).isPositive();

        assertThat(probe.perform(ActionKind.BACK, "").screen().app())
                .isNotEqualTo(probe.device.info().app());
    }

    @ParameterizedTest
    @ValueSource(strings = {"panning-form", "shrinking-form"})
    void lettersComeOneByOneAndTheWindowIsWholeAfterwards(String form) {
        probe.order(form);

        probe.device.perform(Action.input(probe.place("Note"), "ab\uD83D\uDE00"));

        assertThat(probe.device.observe().screen().keyboard().area()).isZero();
        assertThat(result(probe.tap("Send"))).isEqualTo("lengths 1 2 4");
    }
}
