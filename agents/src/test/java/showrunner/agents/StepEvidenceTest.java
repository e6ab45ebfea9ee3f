package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;

class StepEvidenceTest {
    @TempDir
    Path workspace;

    @AutoClose
    private final ScriptedModel model = new ScriptedModel();

    @Test
    void aStepInAnyLanguageCostsOnePlanAndNoPlayer() {
        plan(
                "PLAY",
                "Töne einschalten",
                "Sounds",
                false,
                "Tap \"More options\"",
                "Tap \"Settings\"",
                "Turn on \"Sounds\"",
                "Wait 2 seconds");

        Run run = play(new NotesApp(), "In den Einstellungen Töne einschalten");

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(TestRuns.sentences(run)).endsWith("Tap \"Sounds\"", "Wait 2 seconds");
        assertThat(model.asked("planner")).hasSize(1);
        assertThat(model.asked("player")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "DONE, voucher, Voucher added",
        "DONE, Go back, Notes",
        "PLAY, voucher, Notes",
        "PLAY, voucher, ''",
        "PLAY, '', ''"
    })
    void aModelsWordWithNoEvidenceCompletesNothing(String status, String stepWords, String screenWords) {
        plan(status, stepWords, screenWords, false, "Scroll down");

        assertThat(TestRuns.statuses(play(new NotesApp(), "Redeem the voucher")))
                .containsExactly(RunStatus.INCOMPLETE);
    }

    @ParameterizedTest
    @CsvSource({"true, Tap \"Website\"", "false, Go back"})
    void thePlanSaysWhetherTheAppMayBeLeft(boolean leaves, String last) {
        plan("PLAY", "网站", "Website", leaves, "Tap \"More options\"", "Tap \"Website\"");

        assertThat(TestRuns.sentences(play(new NotesApp(), "打开网站"))).endsWith(last);
    }

    @Test
    void aTouchThatTheAppIgnoresIsNoticedAndNeverRepeated() {
        model.answer(
                "planner",
                request -> request.text().contains("Nothing has been done yet")
                        ? reply("PLAY", "Pin", "Pin", false, "Tap \"Groceries\"", "Tap \"Pin\"")
                        : reply("PLAY", "Pin", "Pin", false, "Tap \"Pin\""));

        Run run = play(new NotesApp(Fault.PIN_IS_DEAD), "Pin the groceries");

        assertThat(TestRuns.sentences(run)).containsExactly("Tap \"Groceries\"", "Tap \"Pin\"");
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(TestRuns.notes(run)).contains("Tap \"Pin\" had no effect that could be seen.");
        assertThat(run.findings()).hasSize(1);
    }

    @Test
    void withNoModelAStoryInAnotherLanguageIsToldSo() {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()), "Öffne die Einstellungen; Schalte Töne ein");

        assertThat(run.plays().get(0).reason()).contains("The story is not in English");
        assertThat(TestRuns.sentences(run)).isEmpty();
    }

    private void plan(String status, String stepWords, String screenWords, boolean leaves, String... subSteps) {
        model.answer("planner", request -> reply(status, stepWords, screenWords, leaves, subSteps));
    }

    private static String reply(
            String status, String stepWords, String screenWords, boolean leaves, String... subSteps) {
        return new ObjectMapper()
                .valueToTree(Map.of(
                        "reasoning",
                        "So.",
                        "status",
                        status,
                        "subSteps",
                        subSteps,
                        "following",
                        List.of(),
                        "finishesStep",
                        true,
                        "stepWords",
                        stepWords,
                        "screenWords",
                        screenWords,
                        "leavesApp",
                        leaves,
                        "keepsPrompt",
                        false))
                .toString();
    }

    private Run play(NotesApp app, String script) {
        return TestRuns.run(model.playing(TestRuns.on(workspace, app)), script);
    }
}
