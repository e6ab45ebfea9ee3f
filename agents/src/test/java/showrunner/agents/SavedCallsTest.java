package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;

/** Steps that share a call to the Planner or the Detector. */
class SavedCallsTest {
    private static final String STORY = "Tap \"Add note\"; Type \"Dentist\" into \"Title\"; Tap \"Save\"";
    private static final String ADD = "\"subSteps\": [\"Tap \\\"Add note\\\"\"], \"screenWords\": \"Add note\"";
    private static final String TYPE =
            "\"subSteps\": [\"Type \\\"Dentist\\\" into \\\"Title\\\"\"], \"screenWords\": \"Dentist\"";
    private static final String SAVE = "\"subSteps\": [\"Tap \\\"Save\\\"\"], \"screenWords\": \"Save\"";

    @TempDir
    Path workspace;

    @AutoClose
    private final ScriptedModel model = new ScriptedModel();

    @Test
    void aLaterStepOnTheSameScreenIsPlayedAsItWasPlanned() {
        play(plan(ADD, "Tap", ""), plan(TYPE, "Type", later(3, SAVE, "Tap")));

        assertThat(model.asked("planner")).hasSize(2);
    }

    @Test
    void aPlanForAScreenThatTheModelHadNotSeenIsMadeAgain() {
        play(plan(ADD, "Tap", later(2, TYPE, "Type")), plan(TYPE, "Type", ""), plan(SAVE, "Tap", ""));

        assertThat(model.asked("planner")).hasSize(3);
    }

    @Test
    void aPlanForAnotherStepIsNotUsed() {
        play(plan(ADD, "Tap", ""), plan(TYPE, "Type", later(9, SAVE, "Tap")), plan(SAVE, "Tap", ""));

        assertThat(model.asked("planner")).hasSize(3);
    }

    @Test
    void typingIsJudgedWithTheStepAfterIt() {
        TestRuns.run(model.playing(TestRuns.on(workspace, new NotesApp())), STORY);

        assertThat(model.asked("detector")).hasSize(2);
        assertThat(model.asked("detector").get(1).text()).contains("Judge actions A2 to A3");
    }

    private void play(String... plans) {
        model.answer("planner", request -> plans[model.asked("planner").size() - 1]);

        Run run = TestRuns.run(model.playing(TestRuns.on(workspace, new NotesApp())), STORY);

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(TestRuns.sentences(run)).containsExactly(STORY.split("; "));
    }

    private static String plan(String moves, String stepWords, String following) {
        return """
                {"reasoning": "Plain.", "status": "PLAY", %s, "finishesStep": true, "stepWords": "%s",
                 "leavesApp": false, "keepsPrompt": false, "following": [%s]}""".formatted(moves, stepWords, following);
    }

    private static String later(int step, String moves, String stepWords) {
        return "{\"step\": %d, %s, \"finishesStep\": true, \"stepWords\": \"%s\"}".formatted(step, moves, stepWords);
    }
}
