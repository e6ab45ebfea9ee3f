package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.controls.acting.StepFailure;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.reports.evidence.Move;

class LeavingTest {
    /** Its pages share one activity, and Back does not lead from one to another. */
    private static final class Pages extends FakeScreen {
        String page = "Recipes";
        private final boolean hasDrawer;

        Pages(boolean hasDrawer) {
            this.hasDrawer = hasDrawer;
        }

        @Override
        List<Node> draw() {
            List<Node> nodes = new ArrayList<>();
            if (dialog) {
                nodes.add(button("", "Recipes", row(0), () -> show("Recipes")));
                nodes.add(button("", "Pantry", row(1), () -> show("Pantry")));
                return nodes;
            }
            nodes.add(text(page, new Bounds(140, 20, 500, 100)));
            if (hasDrawer) {
                nodes.add(button("", "Open navigation drawer", new Bounds(0, 0, 112, 112), () -> dialog = true));
            }
            nodes.add(
                    page.equals("Recipes")
                            ? button("stock", "Pantry", row(2), () -> show("Pantry"))
                            : button("count", "Count", row(4), () -> {}));
            return nodes;
        }

        private void show(String chosen) {
            page = chosen;
            dialog = false;
        }
    }

    @Test
    void theWayBackToAPageOfTheDrawerIsTheDrawer() throws StepFailure {
        assertThat(new Pages(true).play("Tap Pantry", "Go back to Recipes"))
                .containsExactly("Tap \"Pantry\"", "Tap \"Open navigation drawer\"", "Tap \"Recipes\"");
    }

    @Test
    void aScreenOfAnotherActivityMayHaveChangedItsTitle() throws StepFailure {
        var app = new FakeScreen() {
            String title = "Calendar";

            @Override
            List<Node> draw() {
                return activity.equals("app.Main")
                        ? List.of(
                                text(title, new Bounds(140, 20, 500, 100)),
                                button("", "Settings", row(0), () -> activity = "app.Settings"))
                        : List.of(
                                text("Settings", new Bounds(140, 20, 500, 100)), button("", "Theme", row(1), () -> {}));
            }

            @Override
            void receive(Move move) {
                if (move.action().kind() == ActionKind.BACK) {
                    activity = "app.Main";
                    title = "March";
                }
            }
        };

        assertThat(app.play("Tap Settings", "Go back to the calendar")).containsExactly("Tap \"Settings\"", "Go back");
    }

    @Test
    void aDrawersEntryMayBeNamedWithItsKind() throws StepFailure {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                dialog = true;
                Node entry = widget("CheckedTextView", "", "Pantry", row(1), () -> {}, Node.Flag.CHECKABLE);
                return List.of(node("DrawerLayout", "", "", "", new Bounds(40, 200, 680, 1200), List.of(entry)));
            }
        };

        assertThat(app.play("Open the Pantry tool")).containsExactly("Tap \"Pantry\"");
    }

    @Test
    void aBackThatDoesNotArriveIsNotTheStep() {
        for (String place : List.of("Recipes", "the main screen")) {
            assertThatThrownBy(() -> new Pages(false).play("Tap Pantry", "Go back to " + place))
                    .hasMessageContaining("Back did not lead to");
        }
    }
}
