package showrunner.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Observation;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class LostStateCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Milk,Bread  | 0
            Bread       | 0
            Milk        | 0
            ,Bread      | 1
            Bread,Bread | 1
            ''          | 1
            """)
    void aFieldThatRotationPushedOutOfSightIsNotTakenForItsNeighbour(String afterRotation, int suspicions) {
        View empty = View.of(form(",Bread").screen());
        Control first = empty.withRole(Control.Role.FIELD).findFirst().orElseThrow();
        Transition typed = transition(Moves.input(first, "Milk", empty), empty, form("Milk,Bread"));
        Transition rotated = transition(Moves.of(ActionKind.LANDSCAPE), typed.after(), form(afterRotation));

        assertThat(new LostStateCheck().inspect(Transitions.trace(typed, rotated)))
                .hasSize(suspicions);
    }

    private static Sketch form(String values) {
        Sketch form = Sketch.page("Shopping");
        for (String value : values.split(",", -1)) {
            form.field("Item", value, typed -> {});
        }
        return form;
    }

    private static Transition transition(Move move, View before, Sketch after) {
        return Transition.of(
                ActionContext.of(Phase.STORY, 0, "A step"),
                move,
                before,
                new Observation(after.screen(), List.of(), List.of(), true));
    }
}
