package showrunner.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

/** The reproducer judges the early parts of long takes, whose pictures are gone. */
class FadedTraceTest {
    private final Checks checks = new Checks(Sketch.APP, List.of());

    @Test
    void aButtonIsNotCalledDeadWithoutItsPictures() {
        Transition transition = Transitions.tap(Sketch.page("Note").button("Pin", () -> {}), "Pin");

        assertThat(checks.inspect(Transitions.trace(transition))).hasSize(1);
        assertThat(checks.inspect(Transitions.trace(faded(transition)))).isEmpty();
    }

    @Test
    void aScreenIsNotCalledBlankWithoutItsPicture() {
        Transition transition =
                Transitions.tap(Sketch.page("Notes").button("Help", () -> {}), "Help", Sketch.page("Help"));

        assertThat(BlankScreenCheck.blank(transition.after())).isTrue();
        assertThat(BlankScreenCheck.blank(faded(transition).after())).isFalse();
    }

    private static Transition faded(Transition transition) {
        Trace trace = Transitions.trace(transition);
        while (trace.get(0).after().pictured()) {
            trace = trace.plus(transition);
        }
        return trace.get(0);
    }
}
