package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;

class WholeNameTest {
    private static final class Search extends FakeScreen {
        boolean chosen;

        @Override
        List<Node> draw() {
            if (dialog) {
                return List.of(
                        button("", "Sort", row(0), () -> dialog = false),
                        button("", "About Tea Timer", row(1), () -> {}));
            }
            Node radio = widget(
                    "RadioButton", "", "", new Bounds(110, 870, 170, 930), () -> chosen = true, Node.Flag.CHECKABLE);
            Node nearby = node(
                    "LinearLayout",
                    "",
                    "",
                    "",
                    row(7),
                    List.of(radio, text("Nearby", new Bounds(200, 870, 600, 930))),
                    Node.Flag.CLICKABLE);
            return List.of(
                    text("Filter", new Bounds(20, 20, 300, 100)),
                    button("", "OK", row(8), () -> {}),
                    button("", "More options", new Bounds(620, 0, 720, 112), () -> dialog = true),
                    button("", "Name sort", row(0), () -> {}),
                    button("", "Date sort", row(1), () -> {}),
                    button("", "Add", row(6), () -> {}),
                    button("", "More", new Bounds(540, 1170, 720, 1280), () -> {}),
                    button("action_check", "", new Bounds(380, 0, 480, 112), () -> {}),
                    toggle("+Words", 9),
                    toggle("-Words", 10),
                    button("", "Spell check", new Bounds(100, 150, 620, 230), () -> {}),
                    toggle("Sounds", 2),
                    toggle("Use Monospace for code", 3),
                    toggle("Show icons", 4),
                    field("words", "", row(5), typed -> {}),
                    node("ListView", "", "", "", row(7), List.of(nearby)));
        }

        private Node toggle(String label, int line) {
            return widget("CheckBox", "", label, row(line), () -> {}, Node.Flag.CHECKABLE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Turn on Sounds and Use Monospace for code | Tap "Sounds"; Tap "Use Monospace for code"
            Tick Sounds and Show icons                | Tap "Sounds"; Tap "Show icons"
            Open Sort                                 | Tap "More options"; Tap "Sort"
            Choose About                              | Tap "More options"; Tap "About Tea Timer"
            Select Sounds and Date sort               | Tap "Sounds"; Tap "Date sort"
            Open the menu                             | Tap "More options"
            Add "Tea"                                 | Type "Tea" into "words"; Tap "Add"
            Confirm with the tick                     | Tap "action check"
            Tap the check mark                        | Tap "action check"
            Save with OK                              | Tap "OK"
            Tick -Words                               | Tap "-Words"
            Apply the filter                          | Tap "action check"
            Save                                      | Tap "action check"
            """)
    void aStepIsPlayedWithAllOfItsWords(String step, String moves) throws StepFailure {
        assertThat(new Search().play(step)).containsExactly(moves.split("; "));
    }

    @Test
    void openingTheMenuIsNotACommandFromIt() {
        assertThatThrownBy(() -> new Search().play("Export from the menu")).isInstanceOf(StepFailure.class);
    }

    @Test
    void whatTheFormIsNotAboutIsNotApplied() {
        assertThatThrownBy(() -> new Search().play("Apply the coupon")).isInstanceOf(StepFailure.class);
    }

    @Test
    void aRowIsSelectedByItsRadioButton() throws StepFailure {
        var app = new Search();

        app.play("Tap Nearby");
        assertThat(app.chosen).isFalse();

        app.play("Select \"Nearby\"");
        assertThat(app.chosen).isTrue();
    }
}
