package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.controls.acting.StepFailure;
import showrunner.device.ActionKind;
import showrunner.device.Node;
import showrunner.reports.evidence.Move;

/** Steps that could pass for played when only a part of them, or something like them, was done. */
class WholeStepsTest {
    private static final class Notebook extends FakeScreen {
        String title = "";
        boolean preview;
        boolean trapped;
        int added;

        @Override
        List<Node> draw() {
            if (activity.equals("app.Main")) {
                return List.of(
                        text("Notebook", row(0)), button("", "Groceries", row(1), () -> activity = "app.Editor"));
            }
            Node field = field("", title, row(1), typed -> title = typed);
            return List.of(
                    node(
                            "EditText",
                            "note_title",
                            title,
                            "Title",
                            field.bounds(),
                            List.of(),
                            Node.Flag.CLICKABLE,
                            Node.Flag.EDITABLE),
                    field("body", "", row(2), typed -> {}),
                    button("", "Preview", row(3), () -> preview = true),
                    button("fab", "", row(8), () -> added++));
        }

        @Override
        void receive(Move move) {
            if (move.action().kind() == ActionKind.BACK && !trapped) {
                activity = preview ? activity : "app.Main";
                preview = false;
            }
        }
    }

    private final Notebook app = new Notebook();

    @Test
    void goingBackToAScreenGoesOnUntilItIsThere() throws StepFailure {
        assertThat(app.play("Open Groceries", "Tap Preview", "Go back to the notebook"))
                .endsWith("Tap \"Preview\"", "Go back", "Go back");
        assertThat(app.activity).isEqualTo("app.Main");
    }

    @Test
    void andIsRefusedIfItNeverIs() {
        app.trapped = true;

        assertThatThrownBy(() -> app.play("Open Groceries", "Go back to the notebook"))
                .hasMessage("Back did not lead to \"notebook\".");
    }

    @Test
    void aFieldIsNotMeantByTheWordsThatItsIdAddsToItsLabel() throws StepFailure {
        app.play("Open Groceries", "Enter \"Shopping\" as the note title");

        assertThatThrownBy(() -> app.play("Type \"Milk\" in the note")).isInstanceOf(StepFailure.class);
        assertThat(app.title).isEqualTo("Shopping");
    }

    @Test
    void thePlusOfAFormIsNotTriedOnAGuess() {
        assertThatThrownBy(() -> app.play("Open Groceries", "Start a new game")).isInstanceOf(StepFailure.class);
        assertThat(app.added).isZero();
    }
}
