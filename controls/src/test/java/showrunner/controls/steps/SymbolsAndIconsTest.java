package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Node;

class SymbolsAndIconsTest {
    @ParameterizedTest
    @ValueSource(strings = {".+*#", "A", "the"})
    void aValueThatIsNoWordIsStillTyped(String value) throws StepFailure {
        var app = new FakeScreen() {
            String draft = "";
            String saved = "";

            @Override
            List<Node> draw() {
                return dialog
                        ? List.of(field("edit", draft, row(0), typed -> draft = typed), button("", "OK", row(1), () -> {
                            saved = draft;
                            dialog = false;
                        }))
                        : List.of(button("", "List bullet", row(0), () -> dialog = true));
            }
        };

        app.play("Set List bullet to \"" + value + "\"");

        assertThat(app.saved).isEqualTo(value);
    }

    @Test
    void anArrowGoesByItsIdAndAPlusByADevelopersDescription() throws StepFailure {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                return dialog
                        ? List.of(text("New place", row(0)), field("name", "", row(1), typed -> {}))
                        : List.of(
                                button("ib_next", "", row(0), () -> {}),
                                button("", "new button", row(3), () -> dialog = true));
            }
        };

        assertThat(app.play("Tap the next arrow", "Add a new place"))
                .containsExactly("Tap \"ib next\"", "Tap \"new button\"");
    }
}
