package showrunner.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class BlankScreenCheckTest {
    @ParameterizedTest
    @CsvSource({"android.webkit.WebView, 0", "android.widget.ImageView, 1"})
    void aScreenThatLostItsContentIsBlankUnlessThatWasAWebPage(String content, int suspicions) {
        Screen empty = Sketch.page("Preview").screen();
        var node = new Node(content, "", "", "", "", empty.app(), empty.bounds(), Set.of(), List.of());
        var full = new Screen(empty.screenshot(), List.of(node), empty.app(), empty.activity());

        assertThat(new BlankScreenCheck()
                        .inspect(Transitions.trace(
                                transition(ActionKind.ENTER, full, empty), transition(ActionKind.WAIT, empty, empty))))
                .hasSize(suspicions);
    }

    @ParameterizedTest
    @CsvSource({
        "GridView, true",
        "RecyclerView, true",
        "HorizontalScrollView, true",
        "TextView, true",
        "ScrollView, false"
    })
    void anEmptyListGalleryOrLogIsNotBlank(String content, boolean fair) {
        Screen page = Sketch.page("Things").screen();
        var node =
                new Node("android.widget." + content, "", "", "", "", page.app(), page.bounds(), Set.of(), List.of());
        var empty = new Screen(page.screenshot(), List.of(node), page.app(), page.activity());

        assertThat(BlankScreenCheck.blank(View.of(empty))).isEqualTo(!fair);
    }

    @Test
    void aButtonJustUnderTheTitleIsAShortPage() {
        Sketch page = Sketch.page("Things").button("Add", () -> {});

        assertThat(BlankScreenCheck.blank(View.of(page.screen()))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"30, false", "2, true"})
    void soIsAViewThatPaintsItselfUnlessItIsALine(int height, boolean blank) {
        Screen page = Sketch.page("Things").screen();
        var strip = new Bounds(0, 50, page.bounds().width(), 50 + height);
        var node = new Node("android.view.View", "", "", "", "", page.app(), strip, Set.of(), List.of());
        var painted = new Screen(page.screenshot(), List.of(page.windows().get(0), node), page.app(), page.activity());

        assertThat(BlankScreenCheck.blank(View.of(painted))).isEqualTo(blank);
    }

    private static Transition transition(ActionKind kind, Screen before, Screen after) {
        return Transition.of(
                ActionContext.of(Phase.STORY, 0, ""),
                Moves.of(Action.of(kind, "5000")),
                View.of(before),
                new Observation(after, List.of(), List.of(), true));
    }
}
