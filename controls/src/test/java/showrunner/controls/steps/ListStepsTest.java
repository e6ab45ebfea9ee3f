package showrunner.controls.steps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Bounds;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.device.Screenshot;
import showrunner.reports.evidence.Move;
import showrunner.trace.Transition;

class ListStepsTest {
    /** One text, whose place shows only in the picture. A cursor blinks in it. */
    private static final class LongText extends FakeScreen {
        int page;
        String words = "Terms of use";
        private final int lastPage;

        LongText(int lastPage) {
            this.lastPage = lastPage;
        }

        @Override
        List<Node> draw() {
            return List.of(text(words, new Bounds(0, 0, 720, 1280)));
        }

        @Override
        Screenshot picture() {
            var image = new BufferedImage(720, 1280, BufferedImage.TYPE_BYTE_GRAY);
            image.getGraphics().fillRect(0, 30 * page, 720, 30);
            image.getGraphics().fillRect(30, 1200, 3 * (trace().size() % 2), 40);
            return Screenshot.of(image);
        }

        @Override
        void receive(Move move) {
            page = Math.max(0, Math.min(lastPage, page + (move.action().direction() == Direction.DOWN ? 1 : -1)));
        }

        @Override
        public Transition look(Move move) throws StepFailure {
            assertThat(looksLeft()).isPositive();
            return make(move);
        }
    }

    @ParameterizedTest
    @CsvSource({"Scroll to the bottom, 3, 3", "Scroll to the end, 18, 18", "Scroll to the top, 3, 0"})
    void aTextIsScrolledUntilItsPictureRests(String step, int lastPage, int reached) throws StepFailure {
        var app = new LongText(lastPage);
        app.page = 2;

        assertThat(app.play(step)).hasSize(Math.abs(reached - 2) + 1);
        assertThat(app.page).isEqualTo(reached);
    }

    @Test
    void wordsInOneLongTextAreReachedOnlyAtItsEnds() throws StepFailure {
        var app = new LongText(5);
        String filler = " So it goes on.".repeat(40);
        app.words = "Preamble" + filler + " Liability" + filler + " Signature";

        app.play("Scroll to \"Signature\"");
        assertThat(app.page).isEqualTo(5);
        app.play("Scroll to \"Preamble\"");
        assertThat(app.page).isZero();
        assertThatThrownBy(() -> app.play("Scroll to \"Liability\"")).hasMessageContaining("middle of one long text");
    }

    @Test
    void theSliverOfARowIsNotInSight() throws StepFailure {
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                return List.of(text("Zinc", trace().size() == 0 ? new Bounds(0, 1279, 720, 1280) : row(0)));
            }
        };

        assertThat(app.play("Scroll down to Zinc")).containsExactly("Scroll down");
    }

    @Test
    void anEndThatIsNotReachedIsRefused() {
        assertThatThrownBy(() -> new LongText(40).play("Scroll to the bottom"))
                .hasMessage("The end was not reached in 30 scrolls.");
    }

    @ParameterizedTest
    @CsvSource({"Tick the first item, 0", "Tick the second row, 1"})
    void aBoxIsTickedByThePlaceOfItsRow(String step, int row) throws StepFailure {
        List<Integer> ticked = new ArrayList<>();
        var app = new FakeScreen() {
            @Override
            List<Node> draw() {
                List<Node> rows = IntStream.range(0, 3).mapToObj(this::task).toList();
                return List.of(
                        node("ListView", "", "", "", new Bounds(100, 300, 620, 1100), rows, Node.Flag.SCROLLABLE));
            }

            private Node task(int i) {
                int top = row(i).top();
                Node box = widget(
                        "CheckBox",
                        "",
                        "",
                        new Bounds(100, top, 180, top + 80),
                        () -> ticked.add(i),
                        Node.Flag.CHECKABLE);
                Node title = text("Task " + "ABC".charAt(i), new Bounds(200, top, 620, top + 80));
                return node("LinearLayout", "", "", "", row(i), List.of(box, title), Node.Flag.CLICKABLE);
            }
        };

        app.play(step);

        assertThat(ticked).containsExactly(row);
    }

    @Test
    void aSearchButtonInAnotherLanguageIsKnownByItsId() throws StepFailure {
        var app = new FakeScreen() {
            boolean open;
            String query = "";

            @Override
            List<Node> draw() {
                return List.of(
                        open
                                ? field("query", query, row(0), typed -> query = typed)
                                : button("action_search", "Buscar", row(0), () -> open = true));
            }
        };

        app.play("Search for \"tea\"");

        assertThat(app.query).isEqualTo("tea");
    }
}
