package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Transition;

class SettingsStepsTest {
    private static final class Boxes extends FakeScreen {
        final List<String> labels =
                List.of("Milk", "Eggs", "Tea", "Salt", "Salt and pepper", "Cups per second", "Enable brown sugar");
        final List<String> ticked = new ArrayList<>();

        @Override
        List<Node> draw() {
            return IntStream.range(0, labels.size())
                    .mapToObj(i -> widget(
                            "CheckBox",
                            "",
                            labels.get(i),
                            row(i),
                            () -> ticked.add(labels.get(i)),
                            Node.Flag.CHECKABLE))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Tick Milk and Tea | Milk+Tea",
                "Tick Milk, Eggs and Tea | Milk+Eggs+Tea",
                "Turn on milk, eggs, and tea | Milk+Eggs+Tea",
                "Select Milk, Eggs and Tea | Milk+Eggs+Tea",
                "Tick Salt and pepper | Salt and pepper",
                "Turn on brown sugar | Enable brown sugar",
                "Tick Cups per second | Cups per second"
            })
    void everyBoxThatAStepNamesIsTicked(String step, String ticked) throws StepFailure {
        var app = new Boxes();

        app.play(step);

        assertThat(String.join("+", app.ticked)).isEqualTo(ticked);
    }

    @Test
    void aListIsRefusedAtTheNameThatTheScreenLacks() {
        assertThatThrownBy(() -> new Boxes().play("Tick Milk, Jam and Tea"))
                .hasMessage("No control called \"Jam\" was found.");
    }

    @Test
    void aFolderIsADirectory() throws StepFailure {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                return List.of(button("create_dir", "", row(0), () -> {}));
            }
        };

        assertThat(app.play("Create a folder")).containsExactly("Tap \"create dir\"");
    }

    @Test
    void textThatAPermissionPromptSwallowedIsTypedAgain() throws StepFailure {
        var app = new FakeScreen() {
            boolean allowed;
            String name = "";

            @Override
            List<Node> draw() {
                return dialog
                        ? List.of(button("", "Allow", row(3), () -> {
                            allowed = true;
                            dialog = false;
                        }))
                        : List.of(field("name", name, row(0), typed -> {
                            dialog = !allowed;
                            name = allowed ? typed : "";
                        }));
            }

            @Override
            public Transition make(Move move) throws StepFailure {
                Transition made = super.make(move);
                if (dialog) {
                    super.make(Moves.tap(view().usable().findFirst().orElseThrow(), view()));
                    throw new StepFailure("The field did not show the typed text.");
                }
                return made;
            }
        };

        app.play("Type \"Ida\" into the name");

        assertThat(app.name).isEqualTo("Ida");
    }

    @Test
    void theTextFieldIsTheOneThatSaysText() throws StepFailure {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                return List.of(
                        field("author", "", row(0), typed -> {}), field("your_text_here", "", row(2), typed -> {}));
            }
        };

        assertThat(app.play("Type \"hi\" into the text field")).containsExactly("Type \"hi\" into \"your text here\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Tap Sounds", "Scroll to \"Sounds\""})
    void noticesBehindTheFirstQuestionAreClosed(String step) throws StepFailure {
        var app = new FakeScreen() {
            int shown;

            @Override
            List<Node> draw() {
                dialog = shown < 3;
                return List.of(
                        text("Page " + "ABCD".charAt(shown), row(0)),
                        button(
                                "",
                                List.of("Later", "OK", "OK", "Sounds").get(shown),
                                row(1),
                                () -> shown = Math.min(3, shown + 1)));
            }
        };
        app.draw();

        assertThat(app.play("Tap Later", step)).startsWith("Tap \"Later\"", "Tap \"OK\"", "Tap \"OK\"");
    }

    @Test
    void aDrawerThatWasOpenedInVainIsClosedWithoutBack() {
        var app = new FakeScreen() {
            boolean open;

            @Override
            List<Node> draw() {
                var whole = new Bounds(0, 0, 720, 1280);
                Node page = node(
                        "FrameLayout",
                        "",
                        "",
                        "",
                        whole,
                        List.of(button("", "Open navigation drawer", row(0), () -> open = true)));
                if (!open) {
                    return List.of(node("DrawerLayout", "", "", "", whole, List.of(page)));
                }
                button("", "", new Bounds(620, 0, 720, 1280), () -> open = false);
                Node drawer = node(
                        "FrameLayout",
                        "",
                        "",
                        "",
                        new Bounds(0, 0, 620, 1280),
                        List.of(button("", "Help", row(2), () -> {})));
                return List.of(node("DrawerLayout", "", "", "", whole, List.of(page, drawer)));
            }
        };

        assertThatThrownBy(() -> app.play("Tap Export")).isInstanceOf(StepFailure.class);
        assertThat(app.moves()).containsExactly("Tap \"Open navigation drawer\"", "Tap (670, 640)");
        assertThat(app.open).isFalse();
    }
}
