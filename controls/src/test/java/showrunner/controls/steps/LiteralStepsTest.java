package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;

class LiteralStepsTest {
    private static FakeScreen buttons(String title, String... labels) {
        return new FakeScreen() {
            @Override
            List<Node> draw() {
                return Stream.concat(
                                Stream.of(node("TextView", "title", title, "", new Bounds(0, 0, 720, 100), List.of())),
                                IntStream.range(0, labels.length)
                                        .mapToObj(i -> button("", labels[i], row(i), () -> {})))
                        .toList();
            }
        };
    }

    @ParameterizedTest
    @CsvSource({"Open App, App", "Open TextFields, TextFields", "Clear the history, Clear", "Tap +, Add entry"})
    void aStepThatCanMeanAControlTapsIt(String step, String label) throws StepFailure {
        assertThat(buttons("History", "App", "TextFields", "Clear", "Add entry").play(step))
                .containsExactly("Tap \"" + label + "\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Clear the queue",
                "Tap History",
                "Open PhotoAlbum",
                "Set Text Size to Large",
                "Confirm",
                "Dismiss the dialog",
                "Leave out the export",
                "Turn on Clear",
                "Tap \"Export\""
            })
    void whatTheScreenDoesNotHaveIsRefusedWithNoAction(String step) {
        FakeScreen app = buttons("History", "Clear", "Export to file");

        assertThatThrownBy(() -> app.play(step)).isInstanceOf(StepFailure.class);
        assertThat(app.moves()).isEmpty();
    }

    @Test
    void twinsAreToldApartByTheirSection() throws StepFailure {
        var app = new FakeScreen() {
            String opened = "";

            @Override
            List<Node> draw() {
                return List.of(node(
                        "ListView",
                        "list",
                        "",
                        "",
                        new Bounds(0, 300, 720, 1280),
                        List.of(
                                node("TextView", "title", "Phone", "", row(0), List.of()),
                                widget("TextView", "", "Colours", row(1), () -> opened = "phone"),
                                node("TextView", "title", "Watch", "", row(2), List.of()),
                                widget("TextView", "", "Colours", row(3), () -> opened = "watch"))));
            }
        };

        assertThatThrownBy(() -> app.play("Open Colours"))
                .hasMessage(
                        "It is not clear which control is meant: \"Colours\" under \"Phone\", \"Colours\" under \"Watch\".");
        assertThatThrownBy(() -> app.play("Tap Watch")).isInstanceOf(StepFailure.class);
        app.play("Open Colours under Watch");
        assertThat(app.opened).isEqualTo("watch");
    }

    private static final class Guests extends FakeScreen {
        final List<String> saved = new ArrayList<>();
        String name = "";

        @Override
        List<Node> draw() {
            return dialog
                    ? List.of(
                            field("name", name, row(0), typed -> name = typed),
                            button("button2", "Cancel", row(1), () -> dialog = false),
                            button("button1", "Done", row(2), () -> {
                                saved.add(name);
                                dialog = false;
                            }))
                    : List.of(
                            button("", "New guest", row(0), () -> dialog = true),
                            button("", "Settings", row(1), () -> {}));
        }
    }

    @Test
    void aNamedThingIsSavedOnceWhoeverAsksForIt() throws StepFailure {
        var app = new Guests();

        app.play("Add a guest called \"Ida\"", "Add a guest called \"Max\"", "Tap Save");

        assertThat(app.saved).containsExactly("Ida", "Max");
    }

    @Test
    void inTheAppsSettingsDarkModeIsNeverTheDevices() throws StepFailure {
        assertThatThrownBy(() -> buttons("Settings", "Theme").play("Turn on dark mode"))
                .isInstanceOf(StepFailure.class);
        assertThat(buttons("Settings", "Theme").play("Turn on the device's dark mode"))
                .containsExactly("Turn on the device's dark mode");
    }

    @Test
    void aSearchNeverLeavesAForm() {
        var app = new Guests();

        assertThatThrownBy(() -> app.play("Tap New guest", "Type \"Ida\" into the name", "Open Settings"))
                .hasMessage("No control called \"Settings\" was found.");
        assertThat(app.moves()).containsExactly("Tap \"New guest\"", "Type \"Ida\" into \"name\"");
    }
}
