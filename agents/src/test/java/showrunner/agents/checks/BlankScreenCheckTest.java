package showrunner.agents.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.Beats;
import showrunner.agents.fake.Sketch;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.View;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.reports.journal.Phase;

class BlankScreenCheckTest {
    @ParameterizedTest
    @CsvSource({"android.webkit.WebView, 0", "android.widget.ImageView, 1"})
    void aScreenThatLostItsContentIsBlankUnlessThatWasAWebPage(String content, int suspicions) {
        Screen empty = Sketch.page("Preview").screen();
        var node = new Node(content, "", "", "", "", empty.app(), empty.bounds(), Set.of(), List.of());
        var full = new Screen(empty.screenshot(), List.of(node), empty.app(), empty.activity());

        assertThat(new BlankScreenCheck()
                        .inspect(Beats.take(beat(ActionKind.ENTER, full, empty), beat(ActionKind.WAIT, empty, empty))))
                .hasSize(suspicions);
    }

    private static Beat beat(ActionKind kind, Screen before, Screen after) {
        return Beat.of(
                Cue.of(Phase.STORY, 0, ""),
                Moves.of(Action.of(kind, "5000")),
                View.of(before),
                new Observation(after, List.of(), List.of(), true));
    }
}
