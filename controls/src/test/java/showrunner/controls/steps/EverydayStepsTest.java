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
import showrunner.reports.evidence.Move;

class EverydayStepsTest {
    private static final class Page extends FakeScreen {
        boolean sounds;
        int units;
        String name = "";

        @Override
        List<Node> draw() {
            Node row = button("", "", row(3), () -> units = (units + 1) % 3);
            return List.of(
                    button("", "QuickNote", row(0), () -> {}),
                    button("", "Return", row(8), () -> {}),
                    button("", "SHOW UNREAD ONLY", row(7), () -> {}),
                    widget(
                            "Switch",
                            "",
                            "Sounds",
                            row(1),
                            () -> sounds = !sounds,
                            Node.Flag.CHECKABLE,
                            sounds ? Node.Flag.CHECKED : Node.Flag.ENABLED),
                    node(
                            "ListView",
                            "",
                            "",
                            "",
                            row(3),
                            List.of(node(
                                    "LinearLayout",
                                    "",
                                    "",
                                    "",
                                    row.bounds(),
                                    List.of(
                                            text("Units", new Bounds(100, 540, 620, 580)),
                                            text(
                                                    List.of("Metric", "Imperial", "Decimal")
                                                            .get(units),
                                                    new Bounds(100, 580, 620, 620))),
                                    Node.Flag.CLICKABLE))),
                    field("add_name", name, row(5), typed -> name = typed),
                    button("", "More", new Bounds(540, 1170, 720, 1280), () -> {}));
        }
    }

    private static final class Editor extends FakeScreen {
        String written = "";

        @Override
        List<Node> draw() {
            return dialog
                    ? List.of(
                            text("Colours", row(0)),
                            button("", "white on black", row(1), () -> {}),
                            button("", "ENABLE GREY TEXT ONLY", row(3), () -> {}),
                            button("", "Nice", row(4), () -> dialog = false),
                            button("button2", "Cancel", row(2), () -> dialog = false))
                    : List.of(
                            button("", "Style", row(0), () -> dialog = true),
                            button("", "Next note", new Bounds(100, 100, 620, 180), () -> {}),
                            field("", written, new Bounds(0, 400, 720, 1200), typed -> written = typed));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Choose white on black | Tap "white on black"
            Enable grey text only | Tap "ENABLE GREY TEXT ONLY"
            Tap Cancel on the colours notice | Tap "Cancel"
            Close the dialog with Nice | Tap "Nice"
            Close it              | Tap "Cancel"
            Dismiss it            | Tap "Cancel"
            """)
    void aDialogIsAnsweredInPlainWords(String step, String move) throws StepFailure {
        assertThat(new Editor().play("Tap Style", step)).containsExactly("Tap \"Style\"", move);
    }

    @ParameterizedTest
    @CsvSource({"Confirm the location, chosen", "Confirm the folder, made", "Confirm the name, made", "Confirm, made"})
    void aDialogIsLeftOpenOnlyForAStepThatMeansIt(String next, String reached) throws StepFailure {
        var app = new FakeScreen() {
            String state = "browsing";
            String name = "";

            @Override
            List<Node> draw() {
                dialog = true;
                return state.equals("naming")
                        ? List.of(
                                text("Create folder", row(0)),
                                field("name", name, row(1), typed -> name = typed),
                                button("button1", "OK", row(2), () -> state = "made"))
                        : List.of(
                                button("", "Create folder", row(0), () -> state = "naming"),
                                button("button1", "OK", row(4), () -> state = "chosen"));
            }
        };

        app.play("Create a folder called \"Maps\"", next);

        assertThat(app.state).isEqualTo(reached);
    }

    @Test
    void anEditorsOnlyFieldIsTheNoteButNotItsTitle() throws StepFailure {
        var app = new Editor();

        assertThatThrownBy(() -> app.play("Type \"Tea\" in the note title")).isInstanceOf(StepFailure.class);
        assertThatThrownBy(() -> app.play("Close it")).isInstanceOf(StepFailure.class);
        assertThat(app.moves()).isEmpty();

        app.play("Type \"Milk\" in the note");
        assertThat(app.written).isEqualTo("Milk");
        assertThat(app.moves()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Restart the app and open QuickNote      | Kill and restart the app; Tap "QuickNote"
            Rotate to landscape and back            | Rotate to landscape; Rotate to portrait
            Turn it back to portrait                | Rotate to portrait
            Turn on Sounds; Turn it off again       | Tap "Sounds"; Tap "Sounds"
            Turn on Sounds, then off again          | Tap "Sounds"; Tap "Sounds"
            Open the Units chooser                  | Tap "Units"
            Tap Show unread only                    | Tap "SHOW UNREAD ONLY"
            Tap Return                              | Tap "Return"
            Swipe left to the QuickNote             | Swipe left
            Turn on the switch                      | Tap "Sounds"
            Go back to QuickNote                    | Tap "QuickNote"
            Tap the quick note button               | Tap "QuickNote"
            Switch the units to decimal             | Tap "Units"; Tap "Units"
            Enter "Ida" as the name                 | Type "Ida" into "add name"
            """)
    void aStepIsPlayedAsItsWriterMeantIt(String steps, String moves) throws StepFailure {
        assertThat(new Page().play(steps.split("; "))).containsExactly(moves.split("; "));
    }

    @Test
    void aRowThatGoesRoundIsLeftAsItWasIfItLacksTheValue() {
        var app = new Page();

        assertThatThrownBy(() -> app.play("Set Units to Nautical")).hasMessageContaining("does not offer");
        assertThat(app.units).isZero();
    }

    @Test
    void aSearchOpensNeitherARowForANewThingNorAnotherDestination() {
        var app = new Page();

        assertThatThrownBy(() -> app.play("Start a new item")).isInstanceOf(StepFailure.class);
        assertThat(app.moves()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Grant the location permission, Allow", "Allow storage access, Allow", "Deny the permission, No"})
    void aPermissionIsAnsweredWhateverItsButtonsSay(String step, String button) throws StepFailure {
        var prompt = new FakeScreen() {
            @Override
            void receive(Move move) {
                owner = "app";
            }

            @Override
            List<Node> draw() {
                return List.of(
                        button("permission_allow_button", "Allow", row(0), () -> {}),
                        button("permission_deny_button", "No", row(1), () -> {}));
            }
        };
        prompt.owner = "com.android.permissioncontroller";

        assertThat(prompt.play(step)).containsExactly("Tap \"" + button + "\"");
        assertThatThrownBy(() -> new Page().play(step)).isInstanceOf(StepFailure.class);
    }

    @Test
    void furtherPromptsAreGrantedUnlessTheStoryAnswersThem() throws StepFailure {
        class Prompts extends FakeScreen {
            int left = 2;

            Prompts() {
                owner = "com.android.permissioncontroller";
            }

            @Override
            void receive(Move move) {
                owner = --left == 0 ? "app" : owner;
            }

            @Override
            List<Node> draw() {
                return List.of(
                        text(left + " left", row(2)),
                        button("permission_allow_button", "Allow", row(0), () -> {}),
                        button("permission_deny_button", "No", row(1), () -> {}));
            }
        }

        assertThat(new Prompts().play("Allow camera access")).containsExactly("Tap \"Allow\"", "Tap \"Allow\"");
        assertThat(new Prompts().play("Allow camera access", "Deny storage"))
                .containsExactly("Tap \"Allow\"", "Tap \"No\"");
    }

    @Test
    void anOptionIsPickedByItsPlace() throws StepFailure {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                return List.of(
                        widget("RadioButton", "", "Low", row(0), () -> {}, Node.Flag.CHECKABLE),
                        widget("RadioButton", "", "High", row(1), () -> {}, Node.Flag.CHECKABLE));
            }
        };
        app.dialog = true;

        assertThat(app.play("Pick the second option")).containsExactly("Tap \"High\"");
    }
}
