package showrunner.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.Control;
import showrunner.device.Observation;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class DeadControlCheckTest {
    @ParameterizedTest
    @ValueSource(strings = {"Save", "Search"})
    void aButtonThatTakesInAFormIsDeadOnlyIfSomethingWasEntered(String button) {
        Sketch form = Sketch.page("Note").field("Text", "Milk", typed -> {}).button(button, () -> {});
        Transition tap = Transitions.tap(form, button);
        View view = tap.before();
        Control field = view.withRole(Control.Role.FIELD).findFirst().orElseThrow();
        Transition typing = Transition.of(
                tap.context(),
                Moves.input(field, "Milk", view),
                view,
                new Observation(form.screen(), List.of(), List.of(), true));

        assertThat(dead(typing, tap)).hasSize(1);
        assertThat(dead(tap)).isEmpty();
    }

    @Test
    void deleteIsDeadOnlyIfThereIsSomethingToDelete() {
        assertThat(dead(Transitions.tap(Sketch.page("Notes").rowWithButton("Milk", "Delete"), "Delete")))
                .hasSize(1);
        assertThat(dead(Transitions.tap(Sketch.page("Notes").button("Delete", () -> {}), "Delete")))
                .isEmpty();
    }

    @Test
    void workThatDoesNotShowIsNoFault() {
        assertThat(dead(Transitions.tap(Sketch.page("Notes").rowWithButton("Milk", "Copy"), "Copy")))
                .isEmpty();
    }

    private static List<Suspicion> dead(Transition... transitions) {
        return new DeadControlCheck().inspect(Transitions.trace(transitions));
    }
}
