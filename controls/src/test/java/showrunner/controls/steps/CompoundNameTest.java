package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Node;

class CompoundNameTest {
    private static final class Borders extends FakeScreen {
        String border = "";
        String row = "Choose border";
        boolean hasWholeName;

        @Override
        List<Node> draw() {
            List<Node> nodes = new ArrayList<>();
            if (dialog) {
                nodes.add(node("TextView", "alertTitle", "Choose border", "", row(0), List.of()));
                for (String option : List.of("Thin", "Dotted", "Thick red")) {
                    nodes.add(widget(
                            "RadioButton",
                            "",
                            option,
                            row(nodes.size()),
                            () -> {
                                border = option;
                                dialog = false;
                            },
                            Node.Flag.CHECKABLE));
                }
                nodes.add(field("own", "", row(6), typed -> border = typed));
            } else {
                nodes.add(button("", row, row(0), () -> dialog = true));
                nodes.add(button("", hasWholeName ? "Dotted border" : "Help", row(1), () -> {}));
            }
            return nodes;
        }
    }

    private static final class Numbers extends FakeScreen {
        final List<String> used = new ArrayList<>();
        private final String icon;

        Numbers(String icon) {
            this.icon = icon;
        }

        @Override
        List<Node> draw() {
            return List.of(text("Your numbers", row(0)), card("Serial", 2), card("Batch", 5), card("Batch 2", 8));
        }

        private Node card(String caption, int line) {
            int top = row(line).top();
            return node(
                    "LinearLayout",
                    "",
                    "",
                    "",
                    new Bounds(100, top, 620, top + 160),
                    List.of(
                            text(caption, new Bounds(100, top, 400, top + 80)),
                            button("icon", icon, new Bounds(520, top, 620, top + 80), () -> used.add(caption)),
                            text("x" + line + "f07", row(line + 1))));
        }
    }

    @Test
    void anOptionIsChosenBehindTheRowOfItsKind() throws StepFailure {
        assertThat(new Borders().play("Choose the Dotted border"))
                .containsExactly("Tap \"Choose border\"", "Tap \"Dotted\"");
    }

    @Test
    void anOptionIsChosenInTheOpenDialogOfItsKind() throws StepFailure {
        var app = new Borders();

        app.play("Tap Choose border", "Pick the thin border");

        assertThat(app.border).isEqualTo("Thin");
    }

    @Test
    void theRowMayNameItsKindInThePlural() throws StepFailure {
        var app = new Borders();
        app.row = "Choose borders";

        app.play("Choose the Dotted border");

        assertThat(app.border).isEqualTo("Dotted");
    }

    @Test
    void aControlWithTheWholeNameComesFirst() throws StepFailure {
        var app = new Borders();
        app.hasWholeName = true;

        assertThat(app.play("Choose the Dotted border")).containsExactly("Tap \"Dotted border\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Choose the Wavy border", "Choose the Thick border", "Choose the Dotted line"})
    void whatIsNotOfferedIsNeitherTypedNorGuessed(String step) {
        var app = new Borders();

        assertThatThrownBy(() -> app.play(step)).isInstanceOf(StepFailure.class);
        assertThat(app.border).isEmpty();
        assertThat(app.dialog).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Serial", "Batch", "Batch 2"})
    void aCommandGoesToTheIconBesideItsCaption(String caption) throws StepFailure {
        var app = new Numbers("Copy data");

        app.play("Copy the " + caption + " number");

        assertThat(app.used).containsExactly(caption);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Copy the Model number", "Copy the Serial picture", "Share the Serial number"})
    void anotherCaptionKindOrCommandIsRefused(String step) {
        var app = new Numbers("Copy data");

        assertThatThrownBy(() -> app.play(step)).isInstanceOf(StepFailure.class);
        assertThat(app.used).isEmpty();
    }

    @Test
    void nothingIsDeletedByAPartOfItsName() {
        var app = new Numbers("Delete data");

        assertThatThrownBy(() -> app.play("Delete the Serial number")).isInstanceOf(StepFailure.class);
        assertThat(app.used).isEmpty();
    }
}
