package showrunner.checks.expectations;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import showrunner.checks.TextEvidence;
import showrunner.device.ActionKind;
import showrunner.device.Observation;
import showrunner.reports.finding.Probe;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class QuotedWordsTest {
    @Test
    void aQuotedWordIsNotCutOutOfTheRestOfAnExpectation() {
        Sketch without = Sketch.page("Poll").button("Vote", () -> {});
        Sketch with = Sketch.page("Poll").button("Vote", () -> {}).text("answer", "no");
        Expectation expectation = Expectation.read("\"no\" is not shown");

        assertThat(expectation
                        .judge(Transitions.trace(Transitions.tap(without, "Vote")))
                        .suspicion())
                .isEmpty();
        assertThat(expectation
                        .judge(Transitions.trace(Transitions.tap(with, "Vote")))
                        .suspicion())
                .isPresent();
    }

    @Test
    void wordsUnderTheActionBarAreNotShownThoughTheirRowIs() {
        List<String> rows = List.of("Milk/2 litres", "Eggs/6");

        assertThat(new ShoppingList(rows, 0)
                        .underActionBar()
                        .judge("\"Milk\" is shown")
                        .outcome())
                .isNotEqualTo(ExpectationOutcome.HELD);
        assertThat(new ShoppingList(rows, 0)
                        .underActionBar()
                        .judge("\"Eggs\" is shown")
                        .outcome())
                .isEqualTo(ExpectationOutcome.HELD);
    }

    @Test
    void theWordsOfASearchAreNotItsResult() {
        Sketch none = Sketch.page("Search").field("Query", "Pike", typed -> {});
        Sketch one = Sketch.page("Search").field("Query", "Pike", typed -> {}).list(List.of("Pike"), row -> {});

        assertThat(afterEnter(none, "\"Pike\" is shown").outcome()).isEqualTo(ExpectationOutcome.UNCHECKED);
        assertThat(afterEnter(one, "\"Pike\" is shown").evidence()).isEqualTo("A row shows \"Pike\".");
    }

    private static Expectation.Result afterEnter(Sketch screen, String line) {
        return Expectation.read(line)
                .judge(Transitions.trace(Transition.of(
                        ActionContext.of(Phase.STORY, 0, "Search"),
                        Moves.of(ActionKind.ENTER),
                        View.of(screen.screen()),
                        new Observation(screen.screen(), List.of(), List.of(), true))));
    }

    @Test
    void aRemovedItemMayHaveQuotationMarksInItsName() {
        Sketch list = Sketch.page("Notes").rowWithButton("The \"Best\" of \"2020\"", "Delete");

        assertThat(Expectation.read("The note is no longer listed")
                        .judge(Transitions.trace(Transitions.tap(list, "Delete")))
                        .suspicion())
                .isPresent();
    }

    @Test
    void aClaimMayQuoteOneWordWithAnEllipsis() {
        Transition transition =
                Transitions.tap(Sketch.page("Feed").button("Refresh", () -> {}).text("status", "Loading…"), "Refresh");

        assertThat(TextEvidence.holds(new Probe.Texts(List.of("Loading…"), List.of(), ""), transition))
                .isTrue();
        assertThat(TextEvidence.holds(new Probe.Texts(List.of("Saving…"), List.of(), ""), transition))
                .isFalse();
    }
}
