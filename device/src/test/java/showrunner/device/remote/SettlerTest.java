package showrunner.device.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.time.Duration;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import showrunner.device.Bounds;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.WrittenViews;
import showrunner.device.rig.CountingTime;

class SettlerTest {
    private static final Screen CONTENT = WrittenViews.screen("TextView 0 100 400 150 text=Done");
    private static final Screen LOADING = WrittenViews.screen("ProgressBar 180 380 220 420");

    private final CountingTime time = new CountingTime();
    private final long start = time.millis();
    private int hierarchies;

    private static Screen with(Screen screen, Bounds... marks) {
        return new Screen(WrittenViews.picture(400, 800, Color.WHITE, marks), screen.windows(), "app", "Main");
    }

    private static Screen spinning(long millis) {
        int turn = (int) (millis / 40 % 29);
        return with(LOADING, new Bounds(180 + turn, 390, 190 + turn, 400));
    }

    private Observation settle(LongFunction<Screen> film) {
        var camera = new ScreenCapture() {
            @Override
            public Screenshot screenshot() {
                return film.apply(waited()).screenshot();
            }

            @Override
            public Screen describe(Screenshot picture) {
                hierarchies++;
                time.pause(Duration.ofMillis(40));
                return new Screen(picture, film.apply(waited()).windows(), "app", "Main");
            }
        };
        return new Settler(camera, time).settle();
    }

    private long waited() {
        return time.millis() - start;
    }

    @Test
    void aStillScreenCostsOneHierarchyAndTheQuietTime() {
        Observation seen = settle(millis -> CONTENT);

        assertThat(seen.stable()).isTrue();
        assertThat(seen.between()).isEmpty();
        assertThat(hierarchies).isEqualTo(1);
        assertThat(waited()).isEqualTo(240 + 40);
    }

    @Test
    void seesThroughACaretAndAClock() {
        Observation seen = settle(millis -> with(
                CONTENT,
                new Bounds(100, 110, 100 + (int) (millis / 120 % 2) * 2, 140),
                new Bounds(0, 0, (int) (millis % 400), 20)));

        assertThat(seen.stable()).isTrue();
        assertThat(waited()).isEqualTo(280);
    }

    @Test
    void waitsOutATransitionAndKeepsWhatShowedOnTheWay() {
        Observation seen = settle(millis -> with(CONTENT, new Bounds(0, 100, (int) Math.min(400, millis / 2), 800)));

        assertThat(seen.screen().screenshot().image().getRGB(399, 400)).isEqualTo(Color.RED.getRGB());
        assertThat(seen.between()).hasSizeBetween(1, 4);
        assertThat(waited()).isLessThan(1_300);
    }

    @Test
    void aSpinnerIsGivenTimeToMakeWayAndIsKeptForTheDetector() {
        Observation seen = settle(millis -> millis < 1_500 ? spinning(millis) : CONTENT);

        assertThat(seen.screen().windows()).isEqualTo(CONTENT.windows());
        assertThat(seen.between()).map(Screen::windows).contains(LOADING.windows());
    }

    @Test
    void aSpinnerThatNeverEndsIsTheScreen() {
        Observation seen = settle(SettlerTest::spinning);

        assertThat(seen.screen().windows()).isEqualTo(LOADING.windows());
        assertThat(waited()).isBetween(Settler.LOADING.toMillis(), Settler.LOADING.toMillis() + 300);
    }

    @Test
    void aVideoEndsTheWaitAtTheCap() {
        Screen[] frames = {CONTENT, with(CONTENT, new Bounds(0, 200, 400, 500))};

        Observation seen = settle(millis -> frames[(int) (millis / 120 % 2)]);

        assertThat(seen.stable()).isFalse();
        assertThat(waited()).isBetween(Settler.CAP.toMillis(), Settler.CAP.toMillis() + 300);
    }

    @Test
    void aScreenThatChangesWhileItsHierarchyIsReadIsReadAgain() {
        Screen next = with(CONTENT, new Bounds(0, 200, 400, 500));

        Observation seen = settle(millis -> millis < 260 ? with(LOADING) : next);

        assertThat(seen.screen()).isEqualTo(next);
    }
}
