package showrunner.agents.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.device.Control;
import showrunner.device.Observation;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;

class HistoryTextTest {
    @Test
    void typingIsNewsOnlyWhereItChangesMoreThanItsField() {
        assertThat(HistoryText.showsNews(typing("No results"))).isTrue();
        assertThat(HistoryText.showsNews(typing("All vendors"))).isFalse();
    }

    private static Transition typing(String status) {
        View before = View.of(page("", "All vendors").screen());
        Move move = Moves.input(before.withRole(Control.Role.FIELD).findFirst().orElseThrow(), "acme", before);
        var seen = new Observation(page("acme", status).screen(), List.of(), List.of(), true);
        return Transition.of(ActionContext.of(Phase.STORY, 0, "Search"), move, before, seen);
    }

    private static Sketch page(String query, String status) {
        return Sketch.page("Vendors").field("Search", query, typed -> {}).gap().text("status", status);
    }
}
