package showrunner.controls.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.ActionKind;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Phase;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;

class ActionGuardTest {
    private static final ActionContext UNWRITTEN = ActionContext.of(Phase.EXPLORE, -1, "Explore");
    private final ActionGuard phone = new ActionGuard(new AvoidList(List.of()), false, RiskJudge.CAUTIOUS);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Delete",
                "Buy now",
                "Log out",
                "Send",
                "Löschen",
                "Enviar",
                "Supprimer",
                "Удалить",
                "删除",
                "",
                "✓"
            })
    void whatIsHarmfulOrCannotBeReadIsLeftAlone(String label) {
        assertThat(objection(phone, Sketch.page("Notes").button(label, () -> {}), UNWRITTEN))
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Settings", "More options", "Add note", "Preferences", "OK"})
    void ordinaryControlsMayBeTried(String label) {
        assertThat(objection(phone, Sketch.page("Notes").button(label, () -> {}), UNWRITTEN))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Delete this note?", "Notiz wirklich löschen?"})
    void agreeingIsAsHarmfulAsTheQuestion(String question) {
        assertThat(objection(phone, Sketch.dialog(question).button("OK", () -> {}), UNWRITTEN))
                .isPresent();
    }

    @Test
    void aWrittenStepAllowsOnlyTheHarmThatItAsksForAndNoneWhileSearching() {
        Sketch page = Sketch.page("Note").button("Delete", () -> {});
        ActionContext asked = UNWRITTEN.writtenAs("Delete the note");

        assertThat(objection(phone, page, asked)).isEmpty();
        assertThat(objection(phone, page, asked.with(ActionContext.Flag.SEARCHING)))
                .isPresent();
        assertThat(objection(phone, page, UNWRITTEN.writtenAs("Open the settings")))
                .isPresent();
    }

    @Test
    void aJudgeDecidesOnWhatTheRulesCannotReadAndOnNothingThatTheyKnowToHarm() {
        var trusting = new ActionGuard(new AvoidList(List.of()), false, (move, view, written, avoided) -> true);

        assertThat(objection(trusting, Sketch.page("Notizen").button("Einstellungen", () -> {}), UNWRITTEN))
                .isEmpty();
        assertThat(objection(trusting, Sketch.page("Notes").button("Delete", () -> {}), UNWRITTEN))
                .isPresent();
    }

    @Test
    void avoidHoldsWithNoHierarchyOnAnyDevice() {
        Screen drawn = Sketch.page("Game").screen();
        View blind = View.of(new Screen(drawn.screenshot(), List.of(), drawn.app(), drawn.activity()));
        Move tap = Moves.touchAt(ActionKind.TAP, new Point(50, 50), "");
        var guard = new ActionGuard(new AvoidList(List.of("Buy")), true, RiskJudge.CAUTIOUS);

        assertThat(guard.objection(tap, blind, UNWRITTEN.writtenAs("Tap the coin")))
                .isPresent();
    }

    private static Optional<String> objection(ActionGuard guard, Sketch sketch, ActionContext context) {
        View view = View.of(sketch.screen());
        return guard.objection(Moves.tap(view.usable().findFirst().orElseThrow(), view), view, context);
    }
}
