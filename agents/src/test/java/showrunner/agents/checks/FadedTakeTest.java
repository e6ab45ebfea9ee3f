package showrunner.agents.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.agents.fake.Beats;
import showrunner.agents.fake.Sketch;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Take;

/** The reproducer judges the early parts of long takes, whose pictures are gone. */
class FadedTakeTest {
    private final Checks checks = new Checks(Sketch.APP, List.of());

    @Test
    void aButtonIsNotCalledDeadWithoutItsPictures() {
        Beat beat = Beats.tap(Sketch.page("Note").button("Pin", () -> {}), "Pin");

        assertThat(checks.inspect(Beats.take(beat))).hasSize(1);
        assertThat(checks.inspect(Beats.take(faded(beat)))).isEmpty();
    }

    @Test
    void aScreenIsNotCalledBlankWithoutItsPicture() {
        Beat beat = Beats.tap(Sketch.page("Notes").button("Help", () -> {}), "Help", Sketch.page("Help"));

        assertThat(BlankScreenCheck.blank(beat.after())).isTrue();
        assertThat(BlankScreenCheck.blank(faded(beat).after())).isFalse();
    }

    private static Beat faded(Beat beat) {
        Take take = Beats.take(beat);
        while (take.get(0).after().pictured()) {
            take = take.plus(beat);
        }
        return take.get(0);
    }
}
