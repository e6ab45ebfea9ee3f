package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.controls.acting.StepFailure;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.reports.evidence.Move;
import showrunner.trace.View;

class OldMenuTest {
    /** The menu of an app from before the action bar: a panel of buttons, whose last opens the rest. */
    private static final class Timesheet extends FakeScreen {
        int depth;

        @Override
        void receive(Move move) {
            depth -= move.action().kind() == ActionKind.BACK ? 1 : 0;
        }

        @Override
        List<Node> draw() {
            if (depth <= 0) {
                return List.of(text("Weekly report", row(0)), button("", "More options", row(1), () -> depth++));
            }
            List<Node> entries = depth == 1
                    ? List.of(button("", "Export", row(0), () -> {}), button("", "More…", row(1), () -> depth++))
                    : List.of(button("", "Backup", row(0), () -> {}), button("", "Help", row(1), () -> {}));
            String id = depth == 1 ? "icon_menu" : "expanded_menu";
            return List.of(node("ViewGroup", id, "", "", new Bounds(100, 300, 620, 460), entries));
        }

        @Override
        public View view() {
            dialog = depth > 0;
            return super.view();
        }
    }

    @Test
    void itsBareVerbActsOnWhatThePageIsAbout() throws StepFailure {
        assertThat(new Timesheet().play("Export the report")).containsExactly("Tap \"More options\"", "Tap \"Export\"");
    }

    @Test
    void aSearchLooksBehindItsMore() throws StepFailure {
        assertThat(new Timesheet().play("Tap Backup")).endsWith("Tap \"More…\"", "Tap \"Backup\"");
    }

    @Test
    void aSearchInVainClosesBothLevelsAndNoMore() {
        var app = new Timesheet();

        assertThatThrownBy(() -> app.play("Tap Share")).isInstanceOf(StepFailure.class);
        assertThat(app.moves()).contains("Tap \"More…\"");
        assertThat(app.depth).isZero();
    }
}
